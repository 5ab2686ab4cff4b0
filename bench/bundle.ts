// Argo CD's bundle into an empty cluster, beside kubectl. No pod can start, so neither side waits for one.
import { join } from 'node:path';
import { sharedCluster } from '../__tests__/lab/cluster';
import { kubectl } from '../__tests__/lab/control-plane';
import { run, scratch } from '../__tests__/lab/process';
import { EVENKEEL, terraform } from '../__tests__/lab/terraform';
import type { Row } from './measure';

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export async function bundle(): Promise<Row[]> {
  if (!process.env.EVENKEEL_CORPUS) throw new Error('Set EVENKEEL_CORPUS: see docs/testing.md.');
  const file = join(process.env.EVENKEEL_CORPUS, 'argo-cd/manifests/install.yaml');
  await sharedCluster();
  await kubectl(['create', 'namespace', 'argocd']);
  await kubectl(['create', 'quota', 'no-pods', '--hard=pods=0', '-n', 'argocd']);
  const baseline = await seconds(() => kubectl(['apply', '--server-side', '-n', 'argocd', '-f', file]));
  await kubectl(['delete', '-n', 'argocd', '-f', file]);

  const cwd = scratch('bundle');
  await run([EVENKEEL, 'synth', '--namespace', 'argocd', file], { cwd });
  const tf = terraform(join(cwd, 'cdktf.out/stacks/main'), { env: { HOME: cwd, EVENKEEL_SKIP_GATES: 'all' } });
  await tf.init();
  const apply = await seconds(() => tf.apply());
  const plan = await seconds(() => tf.run(['plan', '-detailed-exitcode', '-input=false']));
  await tf.destroy();
  return [
    { work: "Argo CD's bundle into an empty cluster", unit: 's', baseline, ours: apply, target: 4 },
    { work: "an empty plan of Argo CD's bundle", unit: 's', baseline, ours: plan, target: 2 },
  ];
}
