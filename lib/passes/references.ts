import { MANIFEST } from '../kubernetes/kube-object';
import { replaceInCode } from '../terraform/references';
import { joinTemplate, parseTemplate } from '../terraform/template';
import { blocksOf, isObject, type Json } from '../util/json';
import type { Module } from './module';

/** An address, the instance, and the start of the object's spec if that is where the reference leads. */
const REFERENCE =
  /(?<![\w.-])(kubernetes_\w+\.[\w-]+)(\[(?:[^[\]]|\[[^[\]]*\])*\]|\.\d+|\.\*)?(\.spec(?:\[0\]|\.0|\[\*\])|\.(?:manifest|object)\.spec\b)?/g;

/** These hold references with no `${}` around them. */
const BARE_KEYS = new Set(['depends_on', 'replace_triggered_by']);

/**
 * Points every reference to a converted resource at the one that took its place. `belowSpec` leads from the new
 * object's spec to the old one's. Text that only looks like a reference stays.
 */
export function redirectReferences(
  module: Module,
  moves: ReadonlyMap<string, string>,
  belowSpec: { readonly typed: string; readonly manifest: string },
): void {
  const inCode = (code: string) =>
    replaceInCode(code, REFERENCE, (whole, address = '', instance, spec) => {
      const target = moves.get(address);
      if (!target) return whole;
      const below = address.startsWith(MANIFEST) ? belowSpec.manifest : belowSpec.typed;
      return `${target}${instance}${spec && spec + below}`;
    });
  const inTemplate = (template: string) => {
    if (!template.includes('kubernetes_')) return template;
    const parts = parseTemplate(template);
    const changed = parts.map((part) => (part.type === 'text' ? part : { ...part, source: inCode(part.source) }));
    return changed.some(({ source }, index) => source !== parts[index]?.source) ? joinTemplate(changed) : template;
  };
  // In place, because the module holds on to each resource's body.
  const visit = (value: Json, change: (text: string) => string): Json => {
    if (typeof value === 'string') return change(value);
    if (Array.isArray(value)) return value.map((item) => visit(item, change));
    if (!isObject(value)) return value;
    for (const [key, item] of Object.entries(value)) {
      if (key !== '//') value[key] = visit(item, BARE_KEYS.has(key) && Array.isArray(item) ? inCode : change);
    }
    return value;
  };

  const { configuration } = module;
  for (const key of ['resource', 'data', 'ephemeral', 'action', 'locals', 'output', 'module', 'provider', 'check']) {
    if (configuration[key]) configuration[key] = visit(configuration[key], inTemplate);
  }
  // The step that takes a running object over finds it by itself.
  const imports = blocksOf(configuration.import).filter(({ to }) => !moves.has(String(to).replace(/\[.*/, '')));
  if (imports.length > 0) configuration.import = imports;
  else delete configuration.import;
}
