import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { placeOf } from '../../cdk/project';
import { RolloutStack } from '../../cdk/rollout-stack';
import { isExactText } from '../../cdk/text';
import { containerProblems } from '../../kubernetes/container-problems';
import { refuse, throwIfAny } from '../../util/errors';
import { sha256 } from '../../util/hash';
import { blocksOf, isObject, type Json, type JsonObject, stringsIn } from '../../util/json';
import { didYouMean } from '../../util/suggest';
import { checkApiFields } from './api-fields';
import type { ParsedWorkload, SourceReference } from './workload-props';

export const PORT_NAME = 'main';

interface Identity {
  readonly name: string;
  readonly namespace: string;
  readonly selector: JsonObject;
}

/** A Workload's pod, in the API's spelling and with its text not yet escaped. */
export function podSpecOf(
  workload: Construct,
  props: Omit<ParsedWorkload, 'service' | 'disruptionBudget'>,
  { name, namespace, selector }: Identity,
): JsonObject {
  checkApiFields(workload, props);
  const find = (reference: SourceReference, keys: readonly string[] = []) =>
    findSource(workload, namespace, reference, keys);
  const mounts = sorted(props.mounts).map(([mountPath, mount]): { volume: JsonObject; mount: JsonObject } => {
    const volume = { name: `mount-${sha256(mountPath).slice(0, 10)}` };
    const options = typeof mount === 'object' && ('from' in mount || 'claim' in mount) ? mount : { from: mount };
    if ('claim' in options) {
      const persistentVolumeClaim = { claimName: options.claim };
      return {
        volume: { ...volume, persistentVolumeClaim },
        mount: { ...volume, mountPath, readOnly: options.readOnly || undefined },
      };
    }
    const keys = 'keys' in options ? options.keys.toSorted() : 'key' in options ? [options.key] : undefined;
    const source = find(options.from, keys);
    const items = keys?.map((key) => ({ key, path: key }));
    return {
      volume: {
        ...volume,
        [source.field]: { [source.field === 'secret' ? 'secretName' : 'name']: source.name, items },
      },
      mount: { ...volume, mountPath, readOnly: true, subPath: 'key' in options ? options.key : undefined },
    };
  });

  const container: JsonObject = {
    name: Token.isUnresolved(name) ? 'main' : name,
    image: props.image,
    command: props.command,
    args: props.args,
    ports: props.port === undefined ? undefined : [{ name: PORT_NAME, containerPort: props.port }],
    env: unlessEmpty(
      inExpansionOrder(props.env).map(([variable, value]) => {
        if (typeof value === 'string') return { name: variable, value };
        const source = find(value.from, [value.key]);
        return { name: variable, valueFrom: { [`${source.field}KeyRef`]: { name: source.name, key: value.key } } };
      }),
    ),
    envFrom: unlessEmpty(
      props.envFrom
        .map((reference) => find(reference))
        .map((source) => ({ [`${source.field}Ref`]: { name: source.name } })),
    ),
    volumeMounts: unlessEmpty(mounts.map(({ mount }) => mount)),
    resources: props.resources,
    readinessProbe: props.readinessPath && {
      httpGet: { path: props.readinessPath, port: PORT_NAME },
      periodSeconds: 2,
    },
  };
  const spread = ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'].map((topologyKey) => ({
    maxSkew: 1,
    topologyKey,
    whenUnsatisfiable: 'ScheduleAnyway',
    labelSelector: { matchLabels: selector },
    // Spreads each revision by itself. If old pods counted too, the new ones could all land on one node.
    matchLabelKeys: ['pod-template-hash'],
  }));
  const pod = {
    containers: [extended(container, props.container)],
    volumes: unlessEmpty(mounts.map(({ volume }) => volume)),
    serviceAccountName: props.serviceAccountName,
    topologySpreadConstraints: props.spread && !props.pod.topologySpreadConstraints ? spread : undefined,
  };
  return checked(workload, extended(pod, props.pod));
}

function checked(workload: Construct, pod: JsonObject): JsonObject {
  const containers = [...blocksOf(pod.containers), ...blocksOf(pod.initContainers)];
  const problems = containers.flatMap((container, index) =>
    containerProblems(container).map(({ path: [field], message }) => ({
      where: workload.node.path,
      message: `${index === 0 ? field : 'pod'}: ${message}`,
    })),
  );
  throwIfAny(problems);
  if (!stringsIn(pod).every(isExactText)) {
    const message = 'its pod has decomposed Unicode text, which Terraform will compose (NFC).';
    RolloutStack.around(workload).addNote({ level: 'warning', where: placeOf(workload), message });
  }
  return pod;
}

function findSource(workload: Construct, namespace: string, reference: SourceReference, keys: readonly string[]) {
  const fail = (message: string) => refuse(workload.node.path, message);
  const fieldOf = (kind: string) => (kind === 'Secret' ? 'secret' : 'configMap');
  const [, kind, name] = (typeof reference === 'string' && /^(ConfigMap|Secret)\/(.+)$/.exec(reference)) || [];
  if (kind && name) return { field: fieldOf(kind), name };

  const stack = RolloutStack.around(workload);
  const named = typeof reference === 'string' ? stack.sourcesCalled(reference) : [reference];
  const near = named.filter(
    (one) => one.namespace === namespace || [one.namespace, namespace].some(Token.isUnresolved),
  );
  const label = typeof reference === 'string' ? reference : reference.node.id;
  if (named.length === 0) {
    const hint =
      didYouMean(label, stack.sourceIds()) ||
      ` Declare it first, or write ConfigMap/${label} or Secret/${label} for one defined elsewhere.`;
    fail(`the stack has no Config or Secret "${label}".${hint}`);
  }
  if (near.length > 1) fail(`"${label}" names more than one object. Write ConfigMap/${label} or Secret/${label}.`);
  const source =
    near[0] ??
    fail(`"${label}" is in namespace ${named[0]?.namespace}, and a pod reads only from its own, ${namespace}.`);
  const missing = keys.find((key) => !Token.isUnresolved(key) && !source.keys.includes(key));
  if (missing) fail(`"${label}" has no key "${missing}".${didYouMean(missing, source.keys)}`);
  return { field: fieldOf(source.kind), name: source.name };
}

/** Lists of objects grow, so that a sidecar or one more volume does not displace ours. Other fields are replaced. */
function extended(base: JsonObject, extra: Record<string, unknown>): JsonObject {
  const fields = Object.entries(extra as JsonObject).map(([field, value]): [string, Json] => {
    const current = base[field];
    return [
      field,
      Array.isArray(current) && Array.isArray(value) && current.every(isObject) ? [...current, ...value] : value,
    ];
  });
  return { ...base, ...Object.fromEntries(fields) };
}

/** Sorts variables so that reordering them restarts nothing, but puts A before any value that uses `$(A)`. */
function inExpansionOrder(env: ParsedWorkload['env']): [string, ParsedWorkload['env'][string]][] {
  const ordered = new Map<string, ParsedWorkload['env'][string]>();
  const visited = new Set<string>();
  const visit = (name: string) => {
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    if (value === undefined || visited.has(name)) return;
    visited.add(name);
    for (const [, used = ''] of typeof value === 'string' ? value.matchAll(/\$\(([^()]+)\)/g) : []) visit(used);
    ordered.set(name, value);
  };
  Object.keys(env).sort().forEach(visit);
  return [...ordered];
}

function sorted<Value>(map: Record<string, Value>): [string, Value][] {
  return Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
}

function unlessEmpty(list: Json[]): Json {
  return list.length > 0 ? list : undefined;
}
