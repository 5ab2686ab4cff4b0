import type { App } from 'cdktf';
import { Construct } from 'constructs';
import { SOURCE } from '../../cdk/project';
import { RolloutStack } from '../../cdk/rollout-stack';
import { Manifests } from '../../constructs/kubernetes/manifests';
import { LIMITS } from '../../util/limits';
import { readStream, textOf } from '../../util/text-file';
import { PIPE } from './input';
import type { SynthOptions } from './options';

const PIPE_NAME = 'standard input';

export async function addKubernetes(app: App, paths: readonly string[], options: SynthOptions): Promise<void> {
  const { namespace, gates, adopt } = options;
  const stack = new RolloutStack(app, 'main', { namespace, rollout: gates === false ? { gate: false } : {} });
  const piped = paths.includes(PIPE) ? await readStream(process.stdin, PIPE_NAME, LIMITS.fileBytes) : undefined;
  // The `@` keeps the scope out of addresses. It gives the piped text its name in messages.
  const scope = piped ? new Construct(stack, '@pipe') : stack;
  if (piped) scope.node.addMetadata(SOURCE, PIPE_NAME);
  const yaml = piped && textOf(piped, PIPE_NAME);
  new Manifests(scope, 'manifests', { paths: paths.filter((path) => path !== PIPE), yaml, adopt });
}
