import { containerProblems } from '../../kubernetes/container-problems';
import { isBuiltIn } from '../../kubernetes/kinds';
import {
  ANNOTATION_BYTES,
  CONFIG_KEY,
  CONFIG_KEY_RULE,
  LABEL,
  labelProblem,
  NAME_RULES,
  tooLarge,
} from '../../kubernetes/limits';
import { schema } from '../../kubernetes/schema';
import { mismatches } from '../../kubernetes/schema/check';
import { type Note, type Problem, refuse, throwIfAny } from '../../util/errors';
import { blocksOf, isObject, type Json, type JsonObject } from '../../util/json';
import { LOST_KEY_PROBLEM, pathOfLostKey } from '../../util/reserved-keys';
import { didYouMean } from '../../util/suggest';
import type { Manifest } from './manifest';

type Path = readonly (string | number)[];
type Complain = (path: Path, message: string) => void;

/** kubectl's own bookkeeping, which is dropped. */
export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** Refuses, with its line, what kubectl would refuse or Terraform would quietly change. It notes what may be new. */
export function checkObject(object: JsonObject, where: Manifest['where'], note: (note: Note) => void): Manifest {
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
    refuse(
      where(),
      'is for kustomize, which reads only a file called kustomization.yaml. Give it that name, and name its folder.',
    );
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
  checkMetadata(metadata, ['metadata'], complain);
  if (isBuiltIn(apiVersion) && kind !== 'CustomResourceDefinition') checkPod(object, [], complain);
  for (const { path, level, message } of schemaMismatches(object, `${apiVersion} ${kind}`)) {
    const sentence = `${path.slice(typeof path.at(-2) === 'number' ? -3 : -2).join('.')} ${message}`;
    if (level === 'error') complain(path, sentence);
    else note({ level, where: where(path), message: `${kind} ${name}: ${sentence}` });
  }
  const lost = pathOfLostKey(object);
  if (lost) complain(lost, LOST_KEY_PROBLEM);
  throwIfAny(problems);
  return { apiVersion, kind, name, metadata, object, where };
}

function checkMetadata({ namespace, labels, annotations }: JsonObject, path: Path, complain: Complain): void {
  if (namespace && typeof namespace === 'string' && !LABEL.pattern.test(namespace)) {
    complain([...path, 'namespace'], `"${namespace}" is not a valid namespace. ${LABEL.rule}.`);
  }
  for (const [key, value] of Object.entries(blocksOf(labels)[0] ?? {})) {
    const problem = typeof value === 'string' && labelProblem(key, value);
    if (problem) complain([...path, 'labels', key], problem);
  }
  const kept = Object.entries(blocksOf(annotations)[0] ?? {}).filter(([key]) => key !== LAST_APPLIED);
  const bytes = Buffer.byteLength(kept.flat().join(''));
  if (bytes > ANNOTATION_BYTES) {
    complain(
      [...path, 'annotations'],
      `its annotations hold ${bytes} bytes, and Kubernetes allows ${ANNOTATION_BYTES}.`,
    );
  }
}

/** Checks an object's pod, however many templates down it is. */
function checkPod({ spec }: JsonObject, path: Path, complain: Complain): void {
  if (!isObject(spec)) return;
  for (const field of ['template', 'jobTemplate']) {
    const [template, here] = [spec[field], [...path, 'spec', field]];
    if (!isObject(template)) continue;
    checkMetadata(blocksOf(template.metadata)[0] ?? {}, [...here, 'metadata'], complain);
    checkPod(template, here, complain);
  }
  for (const field of ['initContainers', 'containers', 'volumes']) {
    for (const [index, item] of blocksOf(spec[field]).entries()) {
      const [{ name }, here] = [item, [...path, 'spec', field, index]];
      for (const problem of containerProblems(item)) complain([...here, ...problem.path], problem.message);
      if (typeof name !== 'string' || LABEL.pattern.test(name)) continue;
      complain([...here, 'name'], `"${name}" is not a valid name in ${field}. ${LABEL.rule}.`);
    }
  }
}

/** Of a kind that the schema lacks, such as a custom one, only the metadata is known. */
function schemaMismatches(object: JsonObject, kind: string) {
  const isLate = (value: Json) => typeof value === 'string' && value.includes('${TfToken[');
  const type = schema().kinds[kind];
  if (type) return mismatches(object, type, { isLate });
  const found = mismatches(object.metadata, 'ObjectMeta', { isLate });
  return found.map(({ path, ...rest }) => ({ path: ['metadata', ...path], ...rest }));
}

function checkData(object: JsonObject, kind: string, complain: Complain): void {
  const [plain, encoded] = kind === 'Secret' ? ['stringData', 'data'] : ['data', 'binaryData'];
  let bytes = 0;
  for (const field of [plain, encoded]) {
    const map = object[field] ?? {};
    if (!isObject(map)) continue;
    for (const [key, value] of Object.entries(map)) {
      const compact = String(value).replace(/[\r\n]/g, '');
      if (!CONFIG_KEY.test(key)) complain([field, key], `${field} has a key that is not valid. ${CONFIG_KEY_RULE}.`);
      else if (typeof value !== 'string') continue;
      else if (field === encoded && (compact.length % 4 !== 0 || !BASE64.test(compact))) {
        complain([field, key], `${field}.${key} is not base64. Encode it, or move it to ${plain}.`);
      } else bytes += field === plain ? Buffer.byteLength(value) : Buffer.byteLength(compact, 'base64');
    }
  }
  const size = tooLarge(bytes);
  if (size) complain([], size);
}
