import type { Release } from '../../contracts/helm';
import { copiesIn } from '../../passes/rendered/comments';
import type { GatedWorkload } from '../../passes/rendered/rendered-chart';
import { makeCopies } from '../copies/make';
import type { Kube } from '../kube/client';
import type { V1Deployment } from '../kube/objects';
import { pathOf } from '../kube/paths';

/** Makes the copies that a revision's workloads read. Helm must have applied the revision's config. */
export function makeReleaseCopies(kube: Kube, release: Release, manifest: string): Promise<void> {
  return makeCopies(kube, { copies: copiesIn(manifest), reader: `Release/${release.name}` });
}

/** Whether a workload names a copy that has yet to be made. Helm applies config first, so by then it has done that. */
export async function waitsForCopies(
  kube: Kube,
  manifest: string,
  workloads: readonly GatedWorkload[],
): Promise<boolean> {
  for (const copy of copiesIn(manifest)) {
    if (await kube.get(pathOf(copy.kind, copy))) continue;
    for (const workload of workloads) {
      const live = await kube.get<V1Deployment>(pathOf(workload.kind, workload));
      if (JSON.stringify(live?.spec ?? {}).includes(`"${copy.name}"`)) return true;
    }
  }
  return false;
}
