// A whole apply of one config edit, beside the same resources as a person would write them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namespace } from '../__tests__/lab/cluster';
import { kubectl } from '../__tests__/lab/control-plane';
import { report, until, write } from '../__tests__/lab/process';
import { project } from '../__tests__/lab/terraform';
import { webServer } from '../__tests__/lab/web-server';
import { Config, RolloutStack, Workload } from '../dist';
import { sideBySide, type Row } from './measure';

interface Scene {
  readonly workloads: number;
  /** How many of them read the edited Config. Only those run a pod: no apply looks at the others'. */
  readonly readers: number;
}

const configOf = (index: number, { readers }: Scene) => (index < readers ? 'edited' : `web-${index}-config`);

/** The same resources, with no gates: the provider waits, and each checksum is what a person would write. */
function byHand(file, scene: Scene) {
  const configuration = JSON.parse(readFileSync(file, 'utf8'));
  delete configuration.resource.terraform_data;
  delete configuration.data;
  for (const [name, body] of Object.entries<any>(configuration.resource.kubernetes_deployment_v1)) {
    const config = configOf(Number(name.replace('web-', '')), scene);
    const checksum = `\${sha256(jsonencode(kubernetes_config_map_v1.${config}.data))}`;
    body.spec.template.metadata.annotations = { 'checksum/config': checksum };
    delete body.wait_for_rollout;
  }
  write(file, configuration);
}

/** Applies the workloads. `edit` then edits the one Config, and times the apply. */
async function deployed(name, scene: Scene, rework = (_file, _scene) => {}) {
  const space = await namespace(name);
  const tf = project(name);
  let edits = 0;
  const edit = async () => {
    const greeting = `hello ${edits++}`;
    await tf.synth((app) => {
      const stack = new RolloutStack(app, 'main', { namespace: space.name });
      new Config(stack, 'edited', { values: { GREETING: greeting } });
      for (let index = 0; index < scene.workloads; index++) {
        const reads = index < scene.readers;
        if (!reads) new Config(stack, configOf(index, scene), { values: { GREETING: 'hello' } });
        const pod = { image: 'lab.test/web:1', command: webServer(), port: 8080, envFrom: [configOf(index, scene)] };
        new Workload(stack, `web-${index}`, { ...pod, replicas: reads ? 1 : 0 });
      }
    });
    rework(join(tf.folder, 'cdk.tf.json'), scene);
    const began = performance.now();
    const { code, output, seconds } = await tf.tryApply();
    if (code !== 0 || (edits > 1 && !output.includes(` ${scene.readers + 1} changed`)))
      throw new Error(output.slice(-4000));
    // Pods that are still stopping would slow the next run.
    await until('the old pods to go', async () => (await space.get('pods')).items.length === scene.readers, 300);
    const done = (performance.now() - began) / 1000;
    report(`${name}: returned after ${seconds.toFixed(1)} s, and the old pods were gone after ${done.toFixed(1)} s`);
    return { seconds, megabytes: 0 };
  };
  await edit();
  return { edit, remove: () => kubectl(['delete', 'namespace', space.name]) };
}

export async function apply(): Promise<Row[]> {
  const scene = { workloads: 200, readers: 1 };
  const sides = [await deployed('by-hand', scene, byHand), await deployed('ours', scene)];
  const [usual, ours] = await sideBySide(3, ...sides.map(({ edit }) => edit));
  const work = `one config edit among ${scene.workloads} workloads, whole apply`;
  return [{ work, unit: 's', ours: ours.seconds, baseline: usual.seconds, target: 1.2 }];
}

/** The sides do not take turns, because the lab's two nodes have room for only one of them to surge. */
export async function sharedKey(): Promise<Row[]> {
  const scene = { workloads: 100, readers: 100 };
  const measure = async (name, rework?) => {
    const { edit, remove } = await deployed(name, scene, rework);
    const { seconds } = await edit();
    await remove();
    return seconds;
  };
  const [baseline, ours] = [await measure('by-hand', byHand), await measure('ours')];
  return [
    { work: `one key that ${scene.readers} workloads read, whole apply`, unit: 's', ours, baseline, target: 1.1 },
  ];
}
