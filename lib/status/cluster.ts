import type { KubeConnection } from '../contracts/connection';
import { connectionIn } from '../passes/module';
import { Kube } from '../runtime/kube/client';
import { blocksOf } from '../util/json';
import type { AppliedStack } from './area';

/** The cluster of one of the stack's providers, such as `kubernetes`, `kubernetes.east` or `helm`. */
export async function clusterOf(stack: AppliedStack, provider = 'kubernetes'): Promise<Kube> {
  const [name = '', alias] = provider.split('.');
  const blocks = blocksOf(stack.configuration.provider).flatMap((providers) => blocksOf(providers[name]));
  const block = blocks.find((candidate) => (candidate.alias ?? undefined) === alias) ?? {};
  const settings = connectionIn(name === 'helm' ? (blocksOf(block.kubernetes)[0] ?? {}) : block);
  const kube = new Kube((await stack.evaluate(settings)) as KubeConnection);
  kube.patienceSeconds = 3;
  return kube;
}
