import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOCK_FILE, readLock, skewProblems, writeLock, type ClusterPins, type Lock } from '../contracts/lock';
import { REQUESTS_VARIABLE, type PinRequest } from '../contracts/pins';
import { EvenkeelError, throwIfAny } from '../util/errors';
import { isObject, type Json } from '../util/json';
import type { Subject } from './edits';

const RESOLVERS = { eks: () => import('./resolvers/eks.js'), linode: () => import('./resolvers/linode.js') };

interface Asked {
  /** The lock file. */
  readonly path: string;
  readonly request: PinRequest;
}

interface Scope {
  /** What `evenkeel synth` takes. */
  readonly project?: string;
  readonly cluster?: string;
  /** Whether a project with several clusters may have them all edited at once. */
  readonly all?: boolean;
}

/** Edits the pins of a project's clusters, and prints what changed. Nothing is written unless every edit succeeds. */
export async function rewriteLock(
  scope: Scope,
  edit: (subject: Subject) => ClusterPins | Promise<ClusterPins>,
): Promise<void> {
  const locks = new Map<string, Lock>();
  const changes: string[] = [];
  for (const { path, request } of choose(merge(collect(scope.project)), scope)) {
    const lock = locks.get(path) ?? readLock(path);
    const { resolver } = await RESOLVERS[request.cloud]();
    const edited = await edit({ request, resolver, pins: lock.clusters[request.cluster] });
    const pins = (await resolver.complete?.(edited)) ?? edited;
    throwIfAny(skewProblems(request.cluster, pins));
    for (const warning of (await resolver.warnings?.(request, pins)) ?? []) console.error(`Warning: ${warning}`);
    changes.push(...differences(request.cluster, lock.clusters[request.cluster], pins));
    lock.clusters[request.cluster] = pins;
    locks.set(path, lock);
  }
  if (changes.length === 0) return console.error(`${LOCK_FILE} is up to date.`);
  for (const [path, lock] of locks) writeLock(path, lock);
  console.log(changes.join('\n'));
  console.error(`Wrote ${LOCK_FILE}. Nothing else has changed: review it, commit it, then run evenkeel deploy.`);
}

/** Synthesizes into a scratch folder, which works alike for evenkeel.yaml and for an app in any process. */
function collect(project: string | undefined): Asked[] {
  const scratch = mkdtempSync(join(tmpdir(), 'evenkeel-pin-'));
  try {
    const file = join(scratch, 'requests');
    writeFileSync(file, '');
    const cli = join(__dirname, '..', '..', 'bin', 'evenkeel.js');
    const synth = [cli, 'synth', '--out', join(scratch, 'out'), ...(project ? ['--', project] : [])];
    const env = { ...process.env, [REQUESTS_VARIABLE]: file };
    const { status, stderr } = spawnSync(process.execPath, synth, { env, encoding: 'utf8' });
    if (status !== 0) throw new EvenkeelError(stderr.trim().replace(/^Error: /, ''));
    const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
    return lines.map((line) => JSON.parse(line) as Asked);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function merge(asked: readonly Asked[]): Asked[] {
  const merged = new Map<string, Asked>();
  for (const { path, request } of asked) {
    const key = JSON.stringify([path, request.cluster]);
    const earlier = merged.get(key)?.request;
    const whole = {
      ...earlier,
      ...request,
      settings: { ...earlier?.settings, ...request.settings },
      addons: [...new Set([...(earlier?.addons ?? []), ...(request.addons ?? [])])],
      groups: { ...earlier?.groups, ...request.groups },
      pools: { ...earlier?.pools, ...request.pools },
    };
    merged.set(key, { path, request: whole });
  }
  return [...merged.values()];
}

function choose(asked: readonly Asked[], { cluster, all }: Scope): readonly Asked[] {
  if (asked.length === 0)
    throw new EvenkeelError(
      'This project has no cluster or workers, so it has nothing to pin. To take a release back, run: evenkeel undo',
    );
  const chosen = asked.filter(
    ({ request }) => cluster === undefined || [request.cluster, ...request.cluster.split('/')].includes(cluster),
  );
  if (chosen.length === 1 || (chosen.length > 1 && all)) return chosen;
  throw new EvenkeelError(
    `Choose a cluster with --cluster: ${asked.map(({ request }) => request.cluster).join(', ')}.`,
  );
}

function differences(path: string, before: Json, after: Json): string[] {
  if (!isObject(before) && !isObject(after)) {
    return String(before) === String(after)
      ? []
      : [`${path}: ${before === undefined ? '' : `${before} -> `}${after ?? '(none)'}`];
  }
  const [old, now] = [isObject(before) ? before : {}, isObject(after) ? after : {}];
  return Object.keys({ ...old, ...now }).flatMap((key) => differences(`${path}.${key}`, old[key], now[key]));
}
