import { TerraformVariable } from 'cdktf';
import { basename, join } from 'node:path';
import { RolloutStack } from '../../../lib/cdk/rollout-stack';
import { LinodeCluster } from '../../../lib/constructs/linode';
import { HUB } from '../network';
import { LAB_DIR, run, sleep, start, until, write } from '../process';
import { EVENKEEL, project } from '../terraform';
import { webServer } from '../web-server';
import { accepts, startBalancer } from './balancer';
import { privateAddress, VPC_CIDR } from './machine';
import { pinLabSoftware } from './software';

/** The lab cannot pull their images. */
export const NO_ADDONS = {
  calico: false,
  cloudController: false,
  csi: false,
  metricsServer: false,
  headlamp: false,
  kured: false,
};

const CLUSTER = 'main/demo';
const SMALL = {
  controlPlane: { count: 1 },
  network: { vpcCidr: VPC_CIDR },
  addons: NO_ADDONS,
  cutover: { deregisterSeconds: 4, nodeTimeoutSeconds: 240 },
} as const;

/** A project with a cluster called demo on the stand-in for Linode. Its worker count is the variable `nodes`. */
export function linodeProject(env) {
  // A user's shell may well point at some other cluster, which nothing here may read.
  const tool = project('linode', { env: { ...env, KUBE_CONFIG_PATH: join(LAB_DIR, 'no-such-kubeconfig') } });
  const kubeconfig = join(tool.root, 'kubeconfig');
  const kubectl = (args, options = {}) => run(['kubectl', `--kubeconfig=${kubeconfig}`, ...args], options);
  let applies = 0;
  const tryApply = async (args = []) => {
    const result = await tool.tryApply(args);
    write(join(LAB_DIR, 'log', `${basename(tool.root)}-apply-${++applies}.log`), result.output);
    return result;
  };
  return {
    ...tool,
    kubeconfig,
    kubectl,
    tryApply,
    get: async (...args) => JSON.parse(await kubectl(['get', ...args, '-o', 'json'])),
    evenkeel: (...args) => start([process.execPath, EVENKEEL, ...args], { cwd: tool.root, env }).done,
    configure(props: any = {}) {
      pinLabSoftware(tool.root, CLUSTER, props.version ?? '1.34.3');
      return tool.synth((app) => {
        const stack = new RolloutStack(app, 'main');
        const nodes = new TerraformVariable(stack, 'nodes', { type: 'number', default: 1 });
        new LinodeCluster(stack, 'demo', { ...SMALL, pools: { main: { count: nodes.numberValue } }, ...props });
      });
    },
    /** Writes evenkeel.yaml, and synthesizes it with `program`, which may be that of the release. */
    async configureWith(program, props = {}) {
      const demo = { ...SMALL, pools: { main: { count: 1 } }, ...props };
      write(join(tool.root, 'evenkeel.yaml'), { version: 1, stacks: { main: { linodeClusters: { demo } } } });
      await run([process.execPath, program, 'synth'], { cwd: tool.root });
      await tool.init();
    },
    useLabSums: () => pinLabSoftware(tool.root, CLUSTER),
    /** Gives the seconds that it took. */
    async apply(args = []) {
      const { code, output, seconds } = await tryApply(args);
      if (code !== 0) throw new Error(output.slice(-4000));
      write(kubeconfig, await tool.run(['output', '-raw', 'demo_kubeconfig']));
      return Math.round(seconds);
    },
  };
}

/** One slow-starting replica behind a balancer that follows the workers, as the cloud controller's would. */
export async function startWeb(cluster) {
  const labels = { app: 'web' };
  const readinessProbe = { httpGet: { port: 8080 }, periodSeconds: 1, timeoutSeconds: 5 };
  const command = webServer({ startSeconds: 3 });
  // With no request, a pod gets the processor only when its node has nothing else to do.
  const resources = { requests: { cpu: '500m' } };
  const container = { name: 'web', image: 'lab.test/web:1', command, readinessProbe, resources };
  const spec = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [container] } },
  };
  await cluster.kubectl(['apply', '-f', '-'], {
    input: JSON.stringify({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec }),
  });
  await cluster.kubectl(['expose', 'deployment', 'web', '--port=8080', '--type=LoadBalancer']);
  await cluster.kubectl([
    'patch',
    'service',
    'web',
    '--subresource=status',
    '-p',
    '{"status":{"loadBalancer":{"ingress":[{"hostname":"web.test"}]}}}',
  ]);
  await cluster.kubectl(['rollout', 'status', 'deployment/web', '--timeout=120s']);
  const { nodePort } = (await cluster.get('service', 'web')).spec.ports[0];

  const { sendTo, close } = await startBalancer(HUB, nodePort);
  const checked = new Set();
  const follow = async () => {
    const { items } = await cluster.get(
      'nodes',
      '--request-timeout=3s',
      '--selector=!node.kubernetes.io/exclude-from-external-load-balancers',
    );
    const wanted = items.map(
      ({ status }) => `${privateAddress(status.addresses[0].address.split('.')[3])}:${nodePort}`,
    );
    // A backend is checked until it first answers, and never after: no check hides a node that fails.
    for (const backend of wanted) if (!checked.has(backend) && (await accepts(backend, 0.5))) checked.add(backend);
    sendTo(wanted.filter((backend) => checked.has(backend)));
  };
  let following = true;
  const loop = (async () => {
    while (following) await Promise.all([follow().catch(() => {}), sleep(1000)]);
  })();
  await until('a backend', () => checked.size > 0);
  return { url: `http://${HUB}:${nodePort}/`, stop: () => ((following = false), close(), loop) };
}
