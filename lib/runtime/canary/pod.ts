import { setTimeout as sleep } from 'node:timers/promises';
import { CANARY_LABEL, TWIN_LABEL } from '../../contracts/canary';
import { DRAIN_SECONDS } from '../../contracts/settings';
import { Fields } from '../../kubernetes/fields';
import { hasDrain } from '../../kubernetes/safety';
import { sha256 } from '../../util/hash';
import { ownerReference } from '../copies/owners';
import { type Kube, STRATEGIC_MERGE } from '../kube/client';
import type { V1Job, V1Pod, V1PodTemplateSpec } from '../kube/objects';
import { pathOf } from '../kube/paths';

/** A readiness gate. Until it is true, no Service sends to the pod. */
const ADMITTED = 'evenkeel/admitted';
/** How long a canary outlives a step that was killed. */
const LEASE_SECONDS = 15;
const RENEW_MILLISECONDS = 3000;

/**
 * The one pod of a canary. Its owner is a Job that runs nothing and only keeps time. The step keeps moving that Job's
 * deadline, and if the step dies, Kubernetes deletes the Job and so the pod.
 */
export class CanaryPod {
  private admitted = false;
  private removal?: Promise<void>;

  private constructor(
    private readonly kube: Kube,
    /** The pod as it was last read. */
    public live: V1Pod,
    private readonly release: () => Promise<void>,
  ) {}

  /** Starts a pod with the Deployment's labels, in place of any that an earlier run has left. */
  static async start(
    kube: Kube,
    { name, namespace }: { name: string; namespace: string },
    template: V1PodTemplateSpec,
  ): Promise<CanaryPod> {
    const mark = { [CANARY_LABEL]: sha256(name).slice(0, 16) };
    const generateName = `${name.slice(0, 45).replace(/\.$/, '')}-canary-`;
    const jobs = pathOf('Job', { namespace });
    const remove = ({ metadata }: V1Job) => kube.delete(pathOf('Job', metadata), { propagationPolicy: 'Background' });
    for (const left of await kube.list<V1Job>(jobs, { labelSelector: `${CANARY_LABEL}=${mark[CANARY_LABEL]}` }))
      await remove(left);

    const began = Date.now();
    const timer = await kube.create<V1Job>(jobs, {
      metadata: { generateName, namespace, labels: mark },
      spec: {
        parallelism: 0,
        activeDeadlineSeconds: LEASE_SECONDS,
        ttlSecondsAfterFinished: 0,
        // No pod is made from this. It is the canary's own, so that it meets the cluster's policies.
        template: { spec: { ...template.spec, restartPolicy: 'Never' } },
      },
    });
    const renewal = setInterval(() => {
      const activeDeadlineSeconds = Math.ceil((Date.now() - began) / 1000) + LEASE_SECONDS;
      // If renewals keep failing, the pod goes, and that is reported.
      kube.patch(pathOf('Job', timer.metadata), { spec: { activeDeadlineSeconds } }).catch(() => {});
    }, RENEW_MILLISECONDS);
    const release = () => (clearInterval(renewal), remove(timer));

    const { [TWIN_LABEL]: _twin, ...labels } = template.metadata?.labels ?? {};
    const ownerReferences = [ownerReference('Job', timer.metadata)];
    const readinessGates = [...(template.spec?.readinessGates ?? []), { conditionType: ADMITTED }];
    try {
      const pod = await kube.create<V1Pod>(pathOf('Pod', { namespace }), {
        metadata: {
          generateName,
          namespace,
          labels: { ...labels, ...mark },
          annotations: template.metadata?.annotations,
          ownerReferences,
        },
        spec: { ...template.spec, readinessGates },
      });
      return new CanaryPod(kube, pod, release);
    } catch (error) {
      await release();
      throw error;
    }
  }

  get name(): string {
    return this.live.metadata?.name ?? '';
  }

  /** Reads the pod again, and tells whether it is still there. */
  async refresh(): Promise<boolean> {
    const now = await this.kube.get<V1Pod>(pathOf('Pod', this.live.metadata));
    this.live = now ?? this.live;
    return now !== undefined && !now.metadata?.deletionTimestamp && now.status?.phase !== 'Failed';
  }

  /** Lets Services send to the pod. */
  async admit(admitted = true): Promise<void> {
    this.admitted = admitted;
    const conditions = [{ type: ADMITTED, status: admitted ? 'True' : 'False' }];
    await this.kube.patch(`${pathOf('Pod', this.live.metadata)}/status`, { status: { conditions } }, STRATEGIC_MERGE);
  }

  /** Takes the pod out of its Services at once, and lets it finish the requests that it has. */
  remove(): Promise<void> {
    return (this.removal ??= this.drainAndDelete());
  }

  private async drainAndDelete(): Promise<void> {
    if (this.admitted && !hasDrain(Fields.live(this.live.spec))) {
      await this.admit(false);
      await sleep(DRAIN_SECONDS * 1000);
    }
    await this.kube.delete(pathOf('Pod', this.live.metadata));
    await this.release();
  }
}
