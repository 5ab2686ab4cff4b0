// How long Terraform goes on waiting once a rollout is complete.
import { createInterface } from 'node:readline';
import { namespace } from '../__tests__/lab/cluster';
import { KUBECONFIG } from '../__tests__/lab/control-plane';
import { start } from '../__tests__/lab/process';
import { project } from '../__tests__/lab/terraform';
import { webServer } from '../__tests__/lab/web-server';
import { RolloutStack, Workload } from '../dist';
import { rolloutPending } from '../dist/kubernetes/rollout-status';
import type { Row } from './measure';

const ROLLOUTS = 5;

export async function gate(): Promise<Row[]> {
  const space = await namespace('gate');
  const tf = project('gate');
  const path = `/apis/apps/v1/namespaces/${space.name}/deployments?watch=true`;
  const watch = start(['kubectl', '--kubeconfig', KUBECONFIG, 'get', '--raw', path]);
  const completed = new Map<string, number>();
  createInterface(watch.child.stdout).on('line', (line) => {
    const { type, object } = JSON.parse(line);
    if (type === 'ERROR') throw new Error(`The watch failed: ${object.message}`);
    const { value } = object.spec.template.spec.containers[0].env[0];
    if (!rolloutPending('Deployment', object) && !completed.has(value)) completed.set(value, performance.now());
  });

  const delays = [];
  for (let round = 0; round < ROLLOUTS; round++) {
    await tf.synth((app) => {
      const stack = new RolloutStack(app, 'main', { namespace: space.name });
      const command = webServer({ startSeconds: 2 });
      new Workload(stack, 'web', { image: 'lab.test/web:1', command, port: 8080, env: { ROUND: round } });
    });
    const apply = tf.startApply();
    let ended;
    createInterface(apply.child.stdout).on('line', (line) => {
      if (/^terraform_data\.gate_\w+_done: Creation complete/.test(line)) ended = performance.now();
    });
    const { code, output } = await apply.done;
    if (code !== 0) throw new Error(output);
    delays.push((ended - completed.get(String(round))) / 1000);
  }
  watch.child.kill();
  await space.remove();
  return [
    { work: `a gate ends after its rollout, slowest of ${ROLLOUTS}`, unit: 's', ours: Math.max(...delays), target: 1 },
  ];
}
