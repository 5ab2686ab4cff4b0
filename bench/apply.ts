// A whole apply of one config edit among 200 workloads. Only the edited one runs a pod: no apply looks at the others'.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Config, RolloutStack, Workload } from '../dist';
import { namespace } from '../__tests__/lab/cluster';
import { write } from '../__tests__/lab/process';
import { project } from '../__tests__/lab/terraform';
import { webServer } from '../__tests__/lab/web-server';
import { sideBySide, type Row } from './measure';

const WORKLOADS = 200;

/** The same resources, with no gates: the provider waits, and each checksum is what a person would write. */
function byHand(file) {
  const configuration = JSON.parse(readFileSync(file, 'utf8'));
  delete configuration.resource.terraform_data;
  for (const [name, body] of Object.entries<any>(configuration.resource.kubernetes_deployment_v1)) {
    const checksum = `\${sha256(jsonencode(kubernetes_config_map_v1.${name}-config.data))}`;
    body.spec.template.metadata.annotations = { 'checksum/config': checksum };
    delete body.wait_for_rollout;
  }
  write(file, configuration);
}

/** Applies the workloads, and gives a function that edits one Config and times the apply. */
async function deployed(name, rework = (_file) => {}) {
  const space = await namespace(name);
  const tf = project(name);
  let edits = 0;
  const edit = async () => {
    const greeting = `hello ${edits++}`;
    await tf.synth((app) => {
      const stack = new RolloutStack(app, 'main', { namespace: space.name });
      for (let index = 0; index < WORKLOADS; index++) {
        const config = new Config(stack, `web-${index}-config`, { values: { GREETING: index ? 'hello' : greeting } });
        const pod = { image: 'lab.test/web:1', command: webServer(), port: 8080, envFrom: [config] };
        new Workload(stack, `web-${index}`, { ...pod, replicas: index ? 0 : 1 });
      }
    });
    rework(join(tf.folder, 'cdk.tf.json'));
    const { code, output, seconds } = await tf.tryApply();
    if (code !== 0 || (edits > 1 && !output.includes(' 2 changed'))) throw new Error(output.slice(-4000));
    return { seconds, megabytes: 0 };
  };
  await edit();
  return edit;
}

export async function apply(): Promise<Row[]> {
  const [usual, ours] = await sideBySide(3, await deployed('by-hand', byHand), await deployed('ours'));
  const work = `one config edit among ${WORKLOADS} workloads, whole apply`;
  return [{ work, unit: 's', ours: ours.seconds, baseline: usual.seconds, target: 1.2 }];
}
