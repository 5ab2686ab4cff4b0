import { FAILURE_EVENT } from '../../contracts/gate';
import { rolloutPending } from '../../kubernetes/rollout-status';
import { eventsOf } from '../../runtime/gate/diagnose';
import type { AnyWorkload } from '../../runtime/gate/revision';
import { pathOf } from '../../runtime/kube/paths';
import { changesBetween, imagesOf } from '../../runtime/revisions/changes';
import { type Outcome, type Revision, revisionsOf } from '../../runtime/revisions/revisions';
import type { Found } from './find';

const ENDINGS: Readonly<Record<Outcome, string>> = {
  'rolled-out': 'rolled out',
  'failed-rollout': 'failed to roll out',
  'failed-check': 'failed its health check',
  undone: 'undone by hand',
};

export interface History extends Omit<Found, 'kube'> {
  /** Oldest first. */
  readonly revisions: readonly {
    readonly revision: number;
    readonly created?: string;
    readonly images: readonly string[];
    readonly changes: readonly string[];
    readonly ended: string;
    readonly current: boolean;
  }[];
  /** The causes of failures, for as long as the cluster keeps events. A canary that fails leaves no revision. */
  readonly failures: readonly { readonly time?: string; readonly reason?: string; readonly message?: string }[];
}

export async function historyOf({ kube, ...found }: Found): Promise<History> {
  const workload = await kube.get<AnyWorkload>(pathOf(found.kind, found));
  if (!workload) return { ...found, revisions: [], failures: [] };
  const [all, events] = await Promise.all([revisionsOf(kube, found.kind, workload), eventsOf(kube, workload.metadata)]);
  const revisions = all.map((revision, index) => {
    const before = all.find(({ formerNumbers }) => formerNumbers?.includes(revision.number - 1)) ?? all[index + 1];
    return {
      revision: revision.number,
      created: revision.metadata.creationTimestamp?.toString(),
      images: imagesOf(revision.template),
      changes: before ? changesBetween(before.template, revision.template) : [],
      ended: endingOf(revision, index === 0 ? rolloutPending(found.kind, workload) : undefined),
      current: index === 0,
    };
  });
  const failures = events
    .filter(({ reason = '' }) => FAILURE_EVENT.test(reason))
    .map(({ lastTimestamp, reason, message }) => ({ time: lastTimestamp?.toString(), reason, message }));
  return { ...found, revisions: revisions.reverse(), failures };
}

function endingOf({ outcome, awaits, insteadOf }: Revision, pending?: string): string {
  if (!outcome) return pending ? `under way: ${pending}` : 'not seen by a gate';
  if (outcome !== 'rolled-out') return ENDINGS[outcome];
  return awaits?.length ? 'rolled out, and not checked' : insteadOf ? 'restored by an undo' : ENDINGS[outcome];
}

export function formatHistory({ kind, namespace, name, stack, revisions, failures }: History): string {
  const title = `${kind} ${namespace}/${name}${stack ? ` (stack ${stack})` : ''}`;
  if (revisions.length === 0) return `${title} is not in the cluster.`;
  const rows = [
    ['REVISION', 'CREATED', 'IMAGE', 'ENDED', 'CHANGED'],
    ...revisions.map(({ revision, current, created = '', images, ended, changes }) => [
      `${revision}${current ? ' (now)' : ''}`,
      created,
      images.join(', '),
      ended,
      changes.join(', '),
    ]),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
  const causes = failures.map(({ time, reason, message }) => `${time}  ${reason}: ${message}`);
  return [title, ...table, ...causes].join('\n  ');
}
