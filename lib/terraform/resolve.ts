import { blocksOf, isObject, type Json, type JsonObject } from '../util/json';
import { replaceInCode, traversalOf, withoutText } from './references';
import { isRepeated } from './repetition';
import { interpolate, joinTemplate, literalText, parseTemplate, type TemplatePart } from './template';

/** Deeper than any real chain of locals, and it ends a circular one. */
const MOST_HOPS = 20;

/** An index as in `metadata.0.name`, which is not the fraction of a number. */
const OLD_INDEX = /(?<!(?<![\w.\]-])\d+)\.(\d+)(?=\.|$)/g;

/** Follows references to what the configuration itself declares. Variables stay, since any run can set them. */
export function resolve(configuration: JsonObject, value: Json, hops = 0): Json {
  if (typeof value !== 'string' || !value.includes('${') || hops > MOST_HOPS) return value;
  const parts = parseTemplate(value);
  const resolved = parts.map(({ type, source }) =>
    type === 'expression' ? follow(configuration, source, hops) : undefined,
  );
  if (parts.length === 1 && resolved[0] !== undefined) return resolved[0];
  return joinTemplate(
    parts.flatMap((part, index): TemplatePart[] => {
      const found = resolved[index];
      return typeof found === 'string' || typeof found === 'number' ? parseTemplate(String(found)) : [part];
    }),
  );
}

function follow(configuration: JsonObject, source: string, hops: number): Json {
  const code = withoutConversion(source.trim());
  const [root = '', name = '', ...path] = traversalOf(code) ?? [];
  let value: Json;
  if (root === 'local') value = blocksOf(configuration.locals).find((locals) => Object.hasOwn(locals, name))?.[name];
  else {
    const [body] = blocksOf(blocksOf(blocksOf(configuration.resource)[0]?.[root])[0]?.[name]);
    if (body && isRepeated(body)) path.shift();
    if (path[0] === 'object') path[0] = 'manifest';
    // A namespace's id is its name.
    if (/^kubernetes_namespace(_v1)?$/.test(root) && path[0] === 'id') path.splice(0, 1, 'metadata', 'name');
    value = root.startsWith('kubernetes_') ? body : undefined;
  }
  for (const [index, step] of path.entries()) {
    value = resolve(configuration, value, hops + 1);
    if (Array.isArray(value)) value = /^\d+$/.test(step) ? value[Number(step)] : blocksOf(value)[0]?.[step];
    else if (isObject(value) && step === 'namespace' && path.slice(0, index).includes('metadata'))
      value = value[step] ?? 'default';
    else if (isObject(value)) value = step === '0' ? value : value[step];
    else value = undefined;
  }
  return (
    resolve(configuration, value, hops + 1) ?? interpolate(replaceInCode(code, OLD_INDEX, (_, index) => `[${index}]`))
  );
}

/** The argument of a call of `tomap` or `tostring`, if that call is all of the code. */
function withoutConversion(code: string): string {
  const [, argument] = /^(?:tomap|tostring)\((.*)\)$/.exec(code) ?? [];
  let depth = 0;
  for (const [bracket] of withoutText(argument ?? '').matchAll(/[()]/g)) {
    if ((depth += bracket === '(' ? 1 : -1) < 0) return code;
  }
  return argument ?? code;
}

/** Whether two resolved scalars are equal, or undefined if only Terraform can tell. */
export function equal(a: Json, b: Json): boolean | undefined {
  if (String(a) === String(b)) return true;
  if (literalText(a) !== undefined && literalText(b) !== undefined) return false;
  const [[headA, tailA], [headB, tailB]] = [ends(a), ends(b)];
  const compatible =
    (headA.startsWith(headB) || headB.startsWith(headA)) && (tailA.endsWith(tailB) || tailB.endsWith(tailA));
  return compatible ? undefined : false;
}

/** The text before a template's first expression, and after its last. */
function ends(value: Json): [string, string] {
  const parts = parseTemplate(String(value));
  const text = (part?: TemplatePart) => (part?.type === 'text' ? part.source : '');
  return [text(parts[0]), text(parts.at(-1))];
}
