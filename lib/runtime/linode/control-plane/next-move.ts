export interface Member {
  readonly name: string;
  /** Whether it is a voting member of etcd. */
  readonly votes: boolean;
  /** Whether that member answers. */
  readonly healthy: boolean;
  /** Whether it has been told to stop, and has. */
  readonly stopped: boolean;
  /** Whether its four static pods are Ready. */
  readonly serving: boolean;
}

export type Move =
  | { readonly action: 'admit' | 'retire'; readonly name: string }
  | { readonly action: 'wait'; readonly name: string; readonly reason: string }
  | { readonly action: 'done' };

/**
 * The one next change on the way from the `present` control plane to the `wanted` one. The dead go first, since they
 * count against the quorum. A live member goes only while there is one to spare, and all that stay are well.
 */
export function nextMove(present: readonly Member[], wanted: readonly string[]): Move {
  const isWanted = ({ name, stopped }: Member) => wanted.includes(name) && !stopped;
  const isWell = ({ votes, healthy, serving }: Member) => votes && healthy && serving;
  const surplus = present.filter((member) => !isWanted(member));

  const gone = surplus.find(({ votes, healthy, stopped }) => stopped || !votes || !healthy);
  if (gone) return { action: 'retire', name: gone.name };

  const unwell = present.find((member) => isWanted(member) && !isWell(member));
  if (unwell) {
    const reason = !unwell.votes
      ? 'to join etcd'
      : !unwell.healthy
        ? 'to answer as a member of etcd'
        : 'to run the control plane';
    return { action: 'wait', name: unwell.name, reason };
  }

  const newcomer = wanted.find((name) => !present.some((member) => member.name === name));
  const spare = surplus.find((member) => !member.serving) ?? surplus[0];
  if (spare && present.length > wanted.length) return { action: 'retire', name: spare.name };
  return newcomer ? { action: 'admit', name: newcomer } : { action: 'done' };
}
