import type { KubeConnection } from '../contracts/connection';
import { connectionIn } from '../passes/module';
import { Kube } from '../runtime/kube/client';
import { providerBlock } from '../terraform/providers';
import { groupBy } from '../util/group';
import { blocksOf } from '../util/json';
import { type AppliedStack, broken, type Finding, type StateResource } from './area';

/** The cluster of one of the stack's providers, such as `kubernetes`, `kubernetes.east` or `helm`. */
export async function clusterOf(stack: AppliedStack, provider = 'kubernetes'): Promise<Kube> {
  const [name = '', alias] = provider.split('.');
  const block = providerBlock(stack.configuration, name, alias) ?? {};
  const settings = connectionIn(name === 'helm' ? (blocksOf(block.kubernetes)[0] ?? {}) : block);
  const kube = new Kube((await stack.evaluate(settings)) as KubeConnection);
  kube.patienceSeconds = 3;
  return kube;
}

/** Inspects each resource over the connection of its own provider. */
export async function inspectInClusters(
  stack: AppliedStack,
  resources: readonly StateResource[],
  inspect: (kube: Kube, resource: StateResource) => Promise<Finding[]>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [provider, own] of groupBy(resources, ({ provider }) => [provider])) {
    if (!provider) {
      const detail = 'its provider is configured inside a module';
      findings.push(...own.map(({ address }): Finding => ({ subject: address, state: 'unknown', detail })));
      continue;
    }
    try {
      const kube = await clusterOf(stack, provider);
      for (const resource of own) findings.push(...(await inspect(kube, resource)));
    } catch (error) {
      findings.push(broken(`Cluster of ${provider}`, error));
    }
  }
  return findings;
}
