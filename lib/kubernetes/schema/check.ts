import { schema, type TypeName } from '.';
import { isObject, type Json, type JsonObject } from '../../util/json';
import { closest, didYouMean } from '../../util/suggest';
import { toProvider } from '../spelling';
import { scalarProblem } from './scalars';

type Path = readonly (string | number)[];

export interface Mismatch {
  readonly path: Path;
  /** What may be right for a newer Kubernetes than the schema's is only a warning. */
  readonly level: 'error' | 'warning';
  /** A sentence that lacks its subject, which is the field at `path`. */
  readonly message: string;
}

export interface Leniency {
  /** Whether a value is a placeholder for one that only Terraform will know. */
  readonly isLate: (value: Json) => boolean;
  /** Text and numbers may stand for each other, as Terraform converts them. */
  readonly converted?: boolean;
  /**
   * The value is for one of the provider's typed resources. Those also take their own names for fields, one block in
   * place of a list of them, and a few fields that Kubernetes lacks.
   */
  readonly asBlocks?: boolean;
}

/** A word this few edits from a known one is taken for a slip. Kubernetes gives new fields more distinct names. */
const SLIP = 2;
/** A container's other resources have a domain in their names. */
const CONTAINER_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];

const blockName = (field: string) => Object.keys(toProvider({ [field]: [] }) as JsonObject)[0];

/** Where a value departs from one of Kubernetes' own types. It does not ask for fields that are missing. */
export function mismatches(value: Json, type: TypeName, { isLate, converted = false, asBlocks }: Leniency): Mismatch[] {
  const { types, version } = schema();
  const found: Mismatch[] = [];
  const fail = (path: Path, message: string) => void found.push({ path, level: 'error', message });

  function unknown(path: Path, word: string, known: readonly string[], what: string): void {
    const meant = closest(word, known, SLIP);
    if (meant) return fail(path, `is not ${what}. Did you mean "${meant}"?`);
    const message = `is not ${what} in Kubernetes ${version}. Unless your cluster is newer and has it, the apply will fail.`;
    found.push({ path, level: 'warning', message: message + didYouMean(word, known) });
  }

  function visit(value: Json, type: TypeName, path: Path): void {
    if (value === null || value === undefined || type === 'any' || isLate(value)) return;
    const inner = type.slice(0, -2);
    if (type.endsWith('[]')) {
      if (Array.isArray(value)) return value.forEach((item, index) => visit(item, inner, [...path, index]));
      return asBlocks && types[inner] && isObject(value) ? visit(value, inner, path) : fail(path, 'must be a list.');
    }
    if (type.endsWith('{}') || types[type]) {
      if (asBlocks && types[type] && Array.isArray(value)) return visit(value, `${type}[]`, path);
      if (!isObject(value)) return fail(path, 'must be a map.');
      if (types[type]) return visitFields(value, type, path);
      return Object.entries(value).forEach(([key, item]) => isLate(key) || visit(item, inner, [...path, key]));
    }
    const problem = scalarProblem(type, value, converted);
    if (problem) return fail(path, problem);
    const choices = type.startsWith('(') && value !== '' ? type.slice(1, -1).split('|') : undefined;
    if (choices && !choices.includes(String(value)))
      unknown(path, String(value), choices, `one of ${choices.join(', ')}`);
  }

  function visitFields(object: JsonObject, type: TypeName, path: Path): void {
    const fields = types[type] ?? {};
    for (const [key, item] of Object.entries(object)) {
      if (item === undefined || isLate(key)) continue;
      const field = Object.hasOwn(fields, key)
        ? key
        : Object.keys(fields).find((name) => asBlocks && blockName(name) === blockName(key));
      if (field) visit(item, fields[field] ?? 'any', [...path, key]);
      else if (!asBlocks || closest(key, Object.keys(fields), SLIP))
        unknown([...path, key], key, Object.keys(fields), `a field of ${type.split('.').at(-1)}`);
      if (type !== 'ResourceRequirements' || fields[key] !== 'Quantity{}' || !isObject(item) || isLate(item)) continue;
      for (const name of Object.keys(item)) {
        if (!CONTAINER_RESOURCES.includes(name) && !/\/|^hugepages-/.test(name) && !isLate(name))
          unknown([...path, key, name], name, CONTAINER_RESOURCES, 'a resource');
      }
    }
  }

  visit(value, type, []);
  return found;
}
