import { readYaml, type YamlDocument } from '../formats/yaml-file';
import { refuse } from '../util/errors';
import { isObject, type JsonObject } from '../util/json';
import { LOST_KEY_PROBLEM, pathOfLostKey } from '../util/reserved-keys';
import { shownPath } from '../util/text-file';

/** The one map that a file must hold. `hint` says what belongs in it. */
export function readDocument(file: string, hint: string): YamlDocument & { readonly value: JsonObject } {
  const [document, second] = readYaml(file, { plainNumbers: true });
  if (!document) refuse(shownPath(file), `is empty. ${hint}`);
  if (second) refuse(second.where(), 'starts a second YAML document. Keep all in one.');
  const { value, where } = document;
  const lost = pathOfLostKey(value);
  if (lost) refuse(where(lost), LOST_KEY_PROBLEM);
  return isObject(value) ? { value, where } : refuse(where(), `is not a map. ${hint}`);
}
