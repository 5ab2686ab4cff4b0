import { configReads } from '../../kubernetes/config-reads';
import { Fields } from '../../kubernetes/fields';
import { messageOf } from '../../util/errors';
import type { JsonObject } from '../../util/json';
import type { Kube } from '../kube/client';
import type { V1Pod, V1Secret } from '../kube/objects';
import { pathOf } from '../kube/paths';
import type { Fault } from './faults';

const LOG_LINES = 15;
/** Hiding "1" or "on" everywhere would say more than it hid. */
const SHORTEST_SECRET = 4;

/** A container's last lines. A program may print the Secrets that it reads, so their values are hidden. */
export async function lastLogLines(
  kube: Kube,
  { pod, container, previous }: NonNullable<Fault['logs']>,
): Promise<string> {
  try {
    const read = (earlier: boolean) =>
      kube.text(
        `${pathOf('Pod', pod.metadata)}/log?container=${container}&previous=${earlier}&tailLines=${LOG_LINES}&limitBytes=65536`,
      );
    // The container may have started or stopped again since its status was read.
    let log = await read(previous).catch(() => '');
    if (!log.trim() || log.startsWith('unable to retrieve')) log = await read(!previous).catch(() => read(previous));
    for (const value of await secretLines(kube, pod)) log = log.replaceAll(value, '[secret]');
    return log.trim() ? `Its last log lines:\n${log.trimEnd().replace(/^/gm, '  | ')}` : 'It logged nothing.';
  } catch (error) {
    return `Its log is not shown: ${messageOf(error)}`;
  }
}

async function secretLines(kube: Kube, { metadata, spec }: V1Pod): Promise<string[]> {
  const reads = configReads(new Fields((spec ?? {}) as JsonObject, 'api')).filter(({ kind }) => kind === 'Secret');
  const names = new Set(reads.map(({ name }) => String(name)));
  const secrets = await Promise.all(
    [...names].map((name) => kube.get<V1Secret>(pathOf('Secret', { namespace: metadata?.namespace, name }))),
  );
  return secrets
    .flatMap((secret) => Object.values(secret?.data ?? {}))
    .flatMap((encoded) => [encoded, ...Buffer.from(encoded, 'base64').toString().split(/\r?\n/)])
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}
