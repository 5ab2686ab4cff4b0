import { KubeObject, WORKLOAD_KINDS } from '../../kubernetes/kube-object';
import { rolloutPending, type WorkloadKind } from '../../kubernetes/rollout-status';
import type { Kube } from '../../runtime/kube/client';
import type { V1DaemonSet, V1Deployment } from '../../runtime/kube/objects';
import { pathOf } from '../../runtime/kube/paths';
import { blocksOf } from '../../util/json';
import { broken, type Area, type Finding, type StateResource } from '../area';
import { clusterOf } from '../cluster';

type Live = V1Deployment & Pick<V1DaemonSet, 'status'>;

const RELEASE = 'helm_release';

export const inspect: Area = async (stack) => {
  const resources = stack.resources.filter((resource) => resource.type === RELEASE || workloadOf(resource));
  const fix = stack.command('apply');
  const findings: Finding[] = [];
  for (const provider of new Set(resources.map((resource) => resource.provider))) {
    const own = resources.filter((resource) => resource.provider === provider);
    if (!provider) {
      const detail = 'its provider is configured inside a module';
      findings.push(...own.map(({ address }): Finding => ({ subject: address, state: 'unknown', detail })));
      continue;
    }
    try {
      const kube = await clusterOf(stack, provider);
      for (const resource of own) {
        const workload = workloadOf(resource);
        findings.push(
          ...(workload ? [await inspectWorkload(kube, workload, fix)] : await inspectRelease(kube, resource)),
        );
      }
    } catch (error) {
      findings.push(broken(`Cluster of ${provider}`, error));
    }
  }
  return findings;
};

function workloadOf({ type, address, values }: StateResource): KubeObject | undefined {
  const object = KubeObject.of(type, address, values);
  return WORKLOAD_KINDS.includes(object?.kind as WorkloadKind) ? object : undefined;
}

async function inspectWorkload(kube: Kube, workload: KubeObject, fix: string): Promise<Finding> {
  const kind = workload.kind as WorkloadKind;
  const [namespace, name] = [String(workload.namespace), String(workload.name)];
  const subject = `${kind} ${namespace}/${name}`;
  const live = await kube.get<Live>(pathOf(kind, { namespace, name }));
  if (!live) return { subject, state: 'broken', detail: 'missing', fix };

  const finding = judge(kind, live);
  const edited = blocksOf(workload.pod?.get('containers')).flatMap(({ name, image }) => {
    const running = live.spec?.template.spec?.containers.find((container) => container.name === name)?.image;
    return running === image ? [] : [`${running ?? 'nothing'} in place of ${String(image)}`];
  });
  if (edited.length === 0) return finding;
  const detail = `${finding.detail}; changed by hand to ${edited.join(', ')}`;
  return { subject, state: finding.state === 'ok' ? 'pending' : finding.state, detail, fix };
}

async function inspectRelease(kube: Kube, { values }: StateResource): Promise<Finding[]> {
  const lists = WORKLOAD_KINDS.map(async (kind) => {
    const path = pathOf(kind, { namespace: String(values.namespace ?? 'default') });
    const all = await kube.list<Live>(path, { labelSelector: 'app.kubernetes.io/managed-by=Helm' });
    const own = all.filter(({ metadata }) => metadata?.annotations?.['meta.helm.sh/release-name'] === values.name);
    return own.map((live) => judge(kind, live));
  });
  const findings = (await Promise.all(lists)).flat();
  const none: Finding = { subject: `Release ${String(values.name)}`, state: 'unknown', detail: 'it has no workloads' };
  return findings.length > 0 ? findings : [none];
}

function judge(kind: WorkloadKind, live: Live): Finding {
  const subject = `${kind} ${live.metadata?.namespace}/${live.metadata?.name}`;
  const images = live.spec?.template.spec?.containers.map(({ image }) => image).join(', ');
  const pending = rolloutPending(kind, live);
  const count = live.status?.desiredNumberScheduled ?? live.spec?.replicas;
  return {
    subject,
    state: pending ? 'broken' : 'ok',
    detail: `${images}, ${pending ?? `${count} of ${count} pods are available`}`,
  };
}
