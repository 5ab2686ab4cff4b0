// `kubernetes_manifest` fails an apply when the API server answers with anything but what it was sent.
import { isBuiltIn } from '../../kubernetes/kinds';
import { MAP_FIELDS } from '../../kubernetes/spelling';
import { isObject, type Json } from '../../util/json';
import type { Manifest } from './manifest';

/** Fields that the server keeps even when they are false, 0 or empty. Listing them would hide drift. */
const KEPT_WHEN_EMPTY = new Set(
  `allowPrivilegeEscalation automountServiceAccountToken backoffLimit emptyDir enableServiceLinks fsGroup
  maxSurge maxUnavailable minAvailable optional podSelector privileged readOnlyRootFilesystem replicas resources
  runAsGroup runAsNonRoot runAsUser securityContext served storage storageClassName terminationGracePeriodSeconds
  ttlSecondsAfterFinished`.split(/\s+/),
);
const QUANTITY_MAPS = new Set(
  'capacity default defaultRequest hard limits max maxLimitRequestRatio min overhead podFixed requests'.split(' '),
);
const QUANTITIES = new Set(['averageValue', 'divisor', 'sizeLimit']);
/** The provider plans no defaults inside a block that an existing object gains. */
const GAIN_DEFAULTS =
  /(\.(liveness|readiness|startup)Probe|\.httpGet|\.fieldRef|\.resourceFieldRef|volumes\[\d+\]\.(configMap|secret|projected|downwardAPI|hostPath|ephemeral))$/;
const FREE_FORM = new Set(['binaryData', 'data', 'parameters', 'schema']);

/** The paths at which the server drops an empty value, respells a quantity, or adds its own. */
export function respelledPaths({
  apiVersion,
  kind,
  object,
}: Pick<Manifest, 'apiVersion' | 'kind' | 'object'>): string[] {
  if (!isBuiltIn(apiVersion)) return [];
  const added = [
    ...(kind === 'Job' ? ['spec.template.metadata.labels'] : []),
    ...(kind === 'ClusterRole' && object.aggregationRule ? ['rules'] : []),
  ];
  const found = Object.entries(object).flatMap(([field, value]) => walk(value, field, field));
  return [...new Set([...added, ...found])].sort();
}

function walk(value: Json, path: string, field: string): string[] {
  if (isEmpty(value)) return KEPT_WHEN_EMPTY.has(field) ? [] : [path];
  if (GAIN_DEFAULTS.test(path)) return [path];
  if (QUANTITIES.has(field) || /\.target\.value$/.test(path)) return isCanonical(value) ? [] : [path];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      isObject(item) && !isEmpty(item) ? walk(item, `${path}[${index}]`, '') : [],
    );
  }
  if (!isObject(value)) return [];
  if (QUANTITY_MAPS.has(field)) return Object.values(value).every(isCanonical) ? [] : [path];
  if (MAP_FIELDS.has(field) || FREE_FORM.has(field)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    /^[a-z]\w*$/i.test(key) ? walk(item, `${path}.${key}`, key) : [],
  );
}

function isEmpty(value: Json): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

/** `1000m` comes back as `1`, `0.5` as `500m`, and `1024Mi` as `1Gi`. */
function isCanonical(quantity: Json): boolean {
  const [, digits, suffix = ''] = /^([1-9]\d*)([KMGTPE]i|[mkMGTPE])?$/.exec(String(quantity)) ?? [];
  return digits !== undefined && Number(digits) % (suffix.endsWith('i') ? 1024 : 1000) !== 0;
}
