import type { App } from 'cdktf';
import { Manifests } from '../../workloads/manifests';
import { RolloutStack } from '../../workloads/rollout-stack';
import type { SynthOptions } from './options';

export function addKubernetes(app: App, paths: readonly string[], { namespace, gates, adopt }: SynthOptions): void {
  const stack = new RolloutStack(app, 'main', { namespace, rollout: gates === false ? { gate: false } : {} });
  new Manifests(stack, 'manifests', { paths: [...paths], adopt });
}
