import { plainText, userText } from '../../cdk/text';
import type { Manifest } from '../../formats/kubernetes/manifest';
import { VARIABLE_REFERENCE } from '../../formats/variables';
import type { Note } from '../../util/errors';
import { isObject, type Json } from '../../util/json';
import { didYouMean } from '../../util/suggest';

type Path = readonly (string | number)[];

/** What envsubst or a template engine would have filled in. */
const PLACEHOLDER = /\$\{?[A-Za-z_]\w*\}?|\{\{.*\}\}/;

/** Puts the values of variables into manifests, where they say `${var.NAME}`. All other text stays text. */
export class ManifestVariables {
  constructor(
    private readonly values: Readonly<Record<string, string>>,
    private readonly note: (note: Note) => void,
  ) {}

  /** Whether a text of a manifest has a value that only Terraform will know. */
  isUsedIn = (text: string): boolean =>
    text.includes('${var.') &&
    [...text.matchAll(VARIABLE_REFERENCE)].some(([whole, name = '']) => this.has(name) && !whole.startsWith('$$'));

  /** Part of a manifest, at `path`, as Terraform JSON. */
  written(manifest: Manifest, value: Json, path: Path = []): Json {
    if (typeof value === 'string') return this.template(manifest, value, path);
    if (Array.isArray(value)) return value.map((item, index) => this.written(manifest, item, [...path, index]));
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [
      plainText(key),
      this.written(manifest, item, [...path, key]),
    ]);
    return Object.fromEntries(entries) as Json;
  }

  private has(name: string): boolean {
    return Object.hasOwn(this.values, name);
  }

  private template({ kind, name, where }: Manifest, text: string, path: Path): string {
    const warn = (message: string) =>
      this.note({ level: 'warning', where: where(path), message: `${kind} ${name}: ${message}` });
    if (!text.includes('${var.')) {
      if (path.at(-1) === 'image' && PLACEHOLDER.test(text))
        warn(
          `the image ${text} stays as it is written. To fill in a value, declare a variable and write \${var.NAME}.`,
        );
      return plainText(text);
    }
    // A file inside a ConfigMap or a Secret is a payload, and may well be Terraform code.
    const isFile = /^(ConfigMap|Secret)$/.test(kind) && path[0] !== 'metadata' && text.includes('\n');
    let [template, pending, at] = ['', '', 0];
    for (const { 0: whole, 1: variable = '', index } of text.matchAll(VARIABLE_REFERENCE)) {
      pending += text.slice(at, index);
      at = index + whole.length;
      const isEscaped = whole.startsWith('$$');
      if (isFile || !this.has(variable)) {
        pending += whole;
        const names = Object.keys(this.values);
        if (isFile && this.has(variable))
          warn(`${whole} stays as text, because a value of several lines is kept byte for byte.`);
        else if (!isFile && !isEscaped)
          warn(`${whole} stays as text, because there is no such variable.${didYouMean(variable, names)}`);
      } else if (isEscaped) pending += whole.slice(1);
      else [template, pending] = [template + plainText(pending) + userText(this.values[variable] ?? ''), ''];
    }
    return template + plainText(pending + text.slice(at));
  }
}
