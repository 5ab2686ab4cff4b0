import { isObject, type Json, type JsonObject, stringsIn } from '../../util/json';
import { VARIABLE_REFERENCE } from '../variables';
import type { Manifest } from './manifest';

/** Fields that must be there, and are text whatever a variable holds. */
const REQUIRED_TEXT = /^(name|image|schedule|mountPath)$/;

/** Checks an object with a stand-in for each variable in it, and gives the manifest with the variables. */
export function checkAround(
  object: JsonObject,
  isVariable: (text: string) => boolean,
  check: (object: JsonObject) => Manifest,
): Manifest {
  if (!stringsIn(object).some(isVariable)) return check(object);
  const standIn = (value: Json, field = ''): Json => {
    if (Array.isArray(value)) return value.map((item) => standIn(item, 'name'));
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, item]) => [key, standIn(item, key)] as const);
      return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
    }
    if (typeof value !== 'string' || !isVariable(value)) return value;
    return REQUIRED_TEXT.test(field) ? value.replace(VARIABLE_REFERENCE, 'x') : undefined;
  };
  const metadata = object.metadata as JsonObject;
  return { ...check(standIn(object) as JsonObject), name: String(metadata.name), metadata, object };
}
