import type { AdoptGoal } from '../../contracts/adoption';
import { EvenkeelError } from '../../util/errors';
import { say } from '../progress';
import type { Kube } from './client';
import { disown } from './field-managers';
import type { V1APIResourceList } from './objects';

type Adopted = AdoptGoal['objects'][number];

/** The field managers of `kubectl`'s subcommands, and the one that the API server gives to edits with no record. */
const FORMER_MANAGERS = /^(kubectl(-.+)?|before-first-apply)$/;

/** Takes an object's fields from kubectl. A field that kubectl also owns stays when it leaves the manifest. */
export async function adopt(kube: Kube, object: Adopted): Promise<void> {
  const managers = await disown(kube, await pathTo(kube, object), FORMER_MANAGERS);
  if (managers.length > 0) say(`Took ${object.kind} ${object.name} over from ${[...new Set(managers)].join(', ')}.`);
}

async function pathTo(kube: Kube, { apiVersion, kind, name, namespace }: Adopted): Promise<string> {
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
