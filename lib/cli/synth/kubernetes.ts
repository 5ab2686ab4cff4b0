import type { App } from 'cdktf';
import { RolloutStack } from '../../cdk/rollout-stack';
import { Manifests } from '../../constructs/kubernetes/manifests';
import type { SynthOptions } from './options';

export function addKubernetes(app: App, paths: readonly string[], { namespace, gates, adopt }: SynthOptions): void {
  const stack = new RolloutStack(app, 'main', { namespace, rollout: gates === false ? { gate: false } : {} });
  new Manifests(stack, 'manifests', { paths: [...paths], adopt });
}
