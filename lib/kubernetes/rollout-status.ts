export type WorkloadKind = 'Deployment' | 'StatefulSet' | 'DaemonSet';

/** The fields of a live workload that tell how far its rollout is. */
export interface LiveWorkload {
  readonly metadata?: { readonly generation?: number };
  readonly spec?: {
    readonly replicas?: number;
    readonly updateStrategy?: { readonly type?: string; readonly rollingUpdate?: object };
  };
  readonly status?: {
    readonly observedGeneration?: number;
    readonly replicas?: number;
    readonly updatedReplicas?: number;
    readonly availableReplicas?: number;
    readonly desiredNumberScheduled?: number;
    readonly updatedNumberScheduled?: number;
    readonly numberAvailable?: number;
  };
}

/** What a rollout still waits for, or undefined once it is done. */
export function rolloutPending(kind: WorkloadKind, { metadata, spec, status }: LiveWorkload): string | undefined {
  if ((status?.observedGeneration ?? 0) < (metadata?.generation ?? 1)) return 'its controller has not seen the change';

  const daemon = kind === 'DaemonSet';
  const wanted = (daemon ? status?.desiredNumberScheduled : (spec?.replicas ?? 1)) ?? 0;
  const updated = (daemon ? status?.updatedNumberScheduled : status?.updatedReplicas) ?? 0;
  const available = (daemon ? status?.numberAvailable : status?.availableReplicas) ?? 0;
  const { partition = 0 } = (spec?.updateStrategy?.rollingUpdate ?? {}) as { partition?: number };
  const toUpdate = spec?.updateStrategy?.type === 'OnDelete' ? 0 : wanted - partition;
  const old = kind === 'Deployment' ? (status?.replicas ?? 0) - updated : 0;

  if (updated < toUpdate) return `${updated} of ${toUpdate} pods are new`;
  if (old > 0) return `${old} old ${old === 1 ? 'pod still serves' : 'pods still serve'}`;
  return available < wanted ? `${available} of ${wanted} pods are available` : undefined;
}
