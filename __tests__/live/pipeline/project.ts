import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { KUBECONFIG } from '../../lab/control-plane';
import { scratch, start, write } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';

const spaces = [];
afterAll(() => Promise.all(spaces.map((space) => space.remove())));

/** A folder with an evenkeel.yaml of one stack, `shop`, that serves a greeting. */
export async function shopProject(stack = {}) {
  const space = await namespace('pipeline');
  spaces.push(space);
  const root = scratch('pipeline');
  const edit = ({ greeting = 'hello', ...web } = {}) => {
    const workloads = {
      web: {
        image: 'lab.test/web:1',
        command: webServer(),
        port: 8080,
        service: { type: 'NodePort' },
        envFrom: ['site'],
        ...web,
      },
    };
    const shop = { namespace: space.name, configs: { site: { values: { GREETING: greeting } } }, workloads, ...stack };
    write(join(root, 'evenkeel.yaml'), { version: 1, stacks: { shop } });
  };
  edit();
  const startCli = (...args) => start([EVENKEEL, ...args], { cwd: root, env: { KUBE_CONFIG_PATH: KUBECONFIG } });
  return {
    space,
    root,
    edit,
    startCli,
    cli: (...args) => startCli(...args).done,
    folder: join(root, 'cdktf.out/stacks/shop'),
  };
}
