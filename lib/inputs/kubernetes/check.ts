import { refuse, throwIfAny, type Problem } from '../../core/errors';
import { blocksOf, isObject, type Json, type JsonObject } from '../../core/json';
import { CONFIG_KEY, CONFIG_KEY_RULE, NAME_RULES, tooLarge } from '../../core/kube-limits';
import { didYouMean } from '../../core/suggest';
import { isBuiltIn } from './kinds';
import type { Manifest } from './read';

type Path = readonly (string | number)[];

const TEXT_MAPS = new Set(['annotations', 'labels', 'matchLabels', 'nodeSelector']);
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** Refuses, with its line, what kubectl would refuse or Terraform would quietly change. */
export function checkObject(object: JsonObject, where: Manifest['where']): Manifest {
  const text = (holder: JsonObject, path: Path, key: string) => {
    const value = holder[key];
    if (typeof value === 'string' && value) return value;
    if (value !== undefined) refuse(where([...path, key]), `${[...path, key].join('.')} must be text. Quote it.`);
    const other = Object.keys(holder).find((name) => name.toLowerCase() === key.toLowerCase());
    const hint = other
      ? ` Spell "${other}" as "${key}".`
      : holder.generateName
        ? ' generateName cannot be applied twice.'
        : '';
    return refuse(
      where(other ? [...path, other] : path),
      `is not a Kubernetes object: it has no ${[...path, key].join('.')}.${hint}`,
    );
  };
  const apiVersion = text(object, [], 'apiVersion');
  const kind = text(object, [], 'kind');
  if (apiVersion.startsWith('kustomize.config.'))
    refuse(where(), 'is for kustomize. Give us the output of `kubectl kustomize`.');
  if (!/^[A-Z][A-Za-z0-9]*$/.test(kind)) {
    refuse(where(['kind']), `"${kind}" is not a kind.${didYouMean(kind, Object.keys(NAME_RULES))}`);
  }
  const metadata = blocksOf(object.metadata)[0] ?? {};
  const name = text(metadata, ['metadata'], 'name');
  if (metadata.namespace === '') delete metadata.namespace;
  if (metadata.namespace !== undefined) text(metadata, ['metadata'], 'namespace');

  const problems: Problem[] = [];
  const complain = (path: Path, message: string) =>
    problems.push({ where: where(path), message: `${kind} ${name}: ${message}` });
  if (isBuiltIn(apiVersion)) {
    const known = Object.keys(NAME_RULES).find((other) => other.toLowerCase() === kind.toLowerCase()) ?? kind;
    if (known !== kind) complain(['kind'], `spell the kind "${known}".`);
    const rule = NAME_RULES[kind];
    if (rule && !rule.pattern.test(name)) complain(['metadata', 'name'], `that is not a valid name. ${rule.rule}.`);
    if (kind === 'ConfigMap' || kind === 'Secret') checkData(object, kind, complain);
  }
  const typed = isBuiltIn(apiVersion) && kind !== 'CustomResourceDefinition';
  checkText(typed ? object : { metadata }, [], complain);
  throwIfAny(problems);
  return { apiVersion, kind, name, metadata, object, where };
}

function checkText(value: Json, path: Path, complain: (path: Path, message: string) => void): void {
  if (typeof value !== 'object' || value === null) return;
  const [grandparent, parent] = path.slice(-2);
  for (const [key, item] of Object.entries(value)) {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    const mustBeText =
      TEXT_MAPS.has(String(parent)) ||
      parent === 'args' ||
      parent === 'command' ||
      (grandparent === 'env' && key === 'value');
    if (mustBeText && typeof item !== 'string') complain(here, `${here.slice(-2).join('.')} must be text. Quote it.`);
    else checkText(item, here, complain);
  }
}

function checkData(object: JsonObject, kind: string, complain: (path: Path, message: string) => void): void {
  const [plain, encoded] = kind === 'Secret' ? ['stringData', 'data'] : ['data', 'binaryData'];
  let bytes = 0;
  for (const field of [plain, encoded]) {
    const map = object[field] ?? {};
    if (!isObject(map)) return complain([field], `${field} must be a map.`);
    for (const [key, value] of Object.entries(map)) {
      const compact = String(value).replace(/[\r\n]/g, '');
      if (!CONFIG_KEY.test(key)) complain([field, key], `${field} has a key that is not valid. ${CONFIG_KEY_RULE}.`);
      else if (typeof value !== 'string') complain([field, key], `${field}.${key} must be text. Quote it.`);
      else if (field === encoded && (compact.length % 4 !== 0 || !BASE64.test(compact))) {
        complain([field, key], `${field}.${key} is not base64. Encode it, or move it to ${plain}.`);
      } else bytes += field === plain ? Buffer.byteLength(value) : Buffer.byteLength(compact, 'base64');
    }
  }
  const size = tooLarge(bytes);
  if (size) complain([], size);
}
