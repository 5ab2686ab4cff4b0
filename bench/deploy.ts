// A new image, from the command until the old pods are gone: `evenkeel deploy`, and Helm with the very same Deployment.
import { join } from 'node:path';
import { namespace } from '../__tests__/lab/cluster';
import { KUBECONFIG } from '../__tests__/lab/control-plane';
import { report, run, scratch, until, write } from '../__tests__/lab/process';
import { EVENKEEL } from '../__tests__/lab/terraform';
import { webServer } from '../__tests__/lab/web-server';
import { type Row, sideBySide } from './measure';

const REPLICAS = 2;
const env = { KUBECONFIG, KUBE_CONFIG_PATH: KUBECONFIG };

/** Runs `command` with one image. Each call of the result then runs it with the other image, and times that. */
async function releases(space, cwd: string, command: (image: string) => string[]) {
  let count = 0;
  const release = async () => {
    const image = `lab.test/web:${1 + (count++ % 2)}`;
    const began = performance.now();
    await run(command(image), { cwd, env });
    const returned = (performance.now() - began) / 1000;
    await until('the old pods to go', async () => {
      const { items } = await space.get('pods');
      return items.length === REPLICAS && items.every(({ spec }) => spec.containers[0].image === image);
    });
    const seconds = (performance.now() - began) / 1000;
    report(`${space.name}: returned after ${returned.toFixed(1)} s, and was done after ${seconds.toFixed(1)} s`);
    return { seconds, megabytes: 0 };
  };
  await release();
  return release;
}

export async function deploy(): Promise<Row[]> {
  const [ourSpace, helmSpace] = [await namespace('deploy'), await namespace('helm')];
  const [project, chart] = [scratch('deploy'), scratch('chart')];
  const web = { image: '${var.image}', command: webServer(), port: 8080, replicas: REPLICAS };
  const shop = { namespace: ourSpace.name, variables: { image: {} }, workloads: { web } };
  write(join(project, 'evenkeel.yaml'), { version: 1, stacks: { shop } });
  const ours = await releases(ourSpace, project, (image) => [EVENKEEL, 'deploy', '-y', `--var=image=${image}`]);

  // The chart is made from what evenkeel deployed, so that both have the same probes, hooks and strategy.
  const { apiVersion, kind, spec } = await ourSpace.get('deployment', 'web');
  spec.template.spec.containers[0].image = '{{ .Values.image }}';
  write(join(chart, 'Chart.yaml'), { apiVersion: 'v2', name: 'web', version: '1.0.0' });
  write(join(chart, 'templates', 'web.yaml'), { apiVersion, kind, metadata: { name: 'web' }, spec });
  const upgrade = ['helm', 'upgrade', '--install', '--wait', `--namespace=${helmSpace.name}`, 'web', '.'];
  const helm = await releases(helmSpace, chart, (image) => [...upgrade, `--set=image=${image}`]);

  const [usual, own] = await sideBySide(3, helm, ours);
  await Promise.all([ourSpace.remove(), helmSpace.remove()]);
  const work = 'deploy of a new image, until the old pods are gone';
  return [{ work, unit: 's', ours: own.seconds, baseline: usual.seconds, target: 1.3 }];
}
