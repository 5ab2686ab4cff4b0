import type { WorkloadKind } from '../../kubernetes/rollout-status';
import { isObject, type JsonObject } from '../../util/json';
import { type Kube, STRATEGIC_MERGE } from '../kube/client';
import { retryConflicts } from '../kube/conflicts';
import type { V1Deployment, V1ManagedFieldsEntry, V1PodTemplateSpec } from '../kube/objects';
import { pathOf, type Place } from '../kube/paths';

/** The field manager that the API server derives from our User-Agent. */
const MANAGER = 'evenkeel';

/** Gives a workload a whole pod template, as `kubectl rollout undo` does. */
export async function restore(
  kube: Kube,
  kind: WorkloadKind,
  workload: Place,
  template: V1PodTemplateSpec,
): Promise<void> {
  const path = pathOf(kind, workload);
  await kube.patch(path, { spec: { template: { ...template, $patch: 'replace' } } }, STRATEGIC_MERGE);
  await returnFields(kube, path);
}

/**
 * Passes our claim on the fields that we wrote to whoever applies the workload server-side. If we kept it, their next
 * apply would conflict with it. If we only dropped it, a field that we put back would outlive its removal from the code.
 */
async function returnFields(kube: Kube, path: string): Promise<void> {
  await retryConflicts(async () => {
    const { managedFields = [], resourceVersion } = (await kube.get<V1Deployment>(path))?.metadata ?? {};
    const ours = managedFields.find(({ manager }) => manager === MANAGER);
    const heir = managedFields.find(appliesTheWorkload);
    if (!ours || !heir) return;
    heir.fieldsV1 = union(heir.fieldsV1 as JsonObject, ours.fieldsV1 as JsonObject);
    await kube.patch(path, {
      metadata: { resourceVersion, managedFields: managedFields.filter((entry) => entry !== ours) },
    });
  });
}

function appliesTheWorkload({ operation, fieldsV1 }: V1ManagedFieldsEntry): boolean {
  const spec = (fieldsV1 as JsonObject | undefined)?.['f:spec'];
  return operation === 'Apply' && isObject(spec) && 'f:selector' in spec;
}

function union(a: JsonObject = {}, b: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    Object.keys({ ...a, ...b }).map((key) => [key, union(a[key] as JsonObject, b[key] as JsonObject)]),
  );
}
