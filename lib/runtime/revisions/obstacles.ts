import { selects } from '../../kubernetes/labels';
import type { Kube } from '../kube/client';
import type { V1PodTemplateSpec } from '../kube/objects';
import { servicesSelecting } from '../kube/retire';
import type { Revision } from './revisions';

/** Why going back would take a workload out of service: a Service that has moved on with the release. */
export async function obstacleToGoingBack(kube: Kube, from: Revision, to: Revision): Promise<string | undefined> {
  const pod = { metadata: { namespace: from.metadata.namespace, labels: from.template.metadata?.labels } };
  const [now, then] = [portsOf(from.template), portsOf(to.template)];
  for (const { metadata, spec } of await servicesSelecting(kube, pod)) {
    const service = `Service ${metadata?.name}`;
    if (!selects(spec?.selector ?? {}, to.template.metadata?.labels ?? {}))
      return `${service} would not select the pods of revision ${to.number}`;
    // A pod that declares no port at all may still listen on any number.
    const lost = spec?.ports
      ?.map(({ port, targetPort = port }) => targetPort)
      .find((port) => now.includes(port) && !then.includes(port) && (typeof port === 'string' || then.length > 0));
    if (lost) return `${service} sends to port ${lost}, which the pods of revision ${to.number} do not have`;
  }
  return undefined;
}

function portsOf({ spec }: V1PodTemplateSpec): (string | number | undefined)[] {
  const ports = spec?.containers.flatMap(({ ports = [] }) => ports) ?? [];
  return ports.flatMap(({ name, containerPort }) => [name, containerPort]);
}
