import type { AdoptGoal } from '../contracts/adoption';
import type { KubeConnection } from '../contracts/connection';
import { Kube } from '../runtime/kube/client';
import { disown } from '../runtime/kube/field-managers';
import type { V1APIResourceList } from '../runtime/kube/objects';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';
import { EvenkeelError } from '../util/errors';

/** `kubectl` names itself by its subcommand. The other name stands for edits older than any record. */
const FORMER_MANAGERS = /^(kubectl(-.+)?|before-first-apply)$/;

// While kubectl shares a field with Terraform, removing it from the manifest does not remove it from the cluster.
runStep<AdoptGoal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  for (const object of goal.objects) {
    const managers = await disown(kube, await pathTo(kube, object), FORMER_MANAGERS);
    if (managers.length > 0) say(`Took ${object.kind} ${object.name} over from ${[...new Set(managers)].join(', ')}.`);
  }
});

async function pathTo(kube: Kube, { apiVersion, kind, name, namespace }: AdoptGoal['objects'][number]) {
  const group = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
  const { resources = [] } = (await kube.get<V1APIResourceList>(group)) ?? {};
  const resource = resources.find((candidate) => candidate.kind === kind && !candidate.name.includes('/'));
  if (!resource) {
    throw new EvenkeelError(
      `The cluster at ${kube.server} has no ${kind} in ${apiVersion}. Is it the provider's cluster?`,
    );
  }
  const scope = resource.namespaced ? `/namespaces/${encodeURIComponent(namespace ?? 'default')}` : '';
  return `${group}${scope}/${resource.name}/${encodeURIComponent(name)}`;
}
