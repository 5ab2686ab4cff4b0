import { join } from 'node:path';
import { TerraformVariable } from 'cdktf';
import { RolloutStack } from '../../../lib/cdk/rollout-stack';
import { LinodeCluster } from '../../../lib/constructs/linode';
import { HUB } from '../network';
import { LAB_DIR, run, sleep, start, until, write } from '../process';
import { EVENKEEL, project } from '../terraform';
import { webServer } from '../web-server';
import { accepts, startBalancer } from './balancer';
import { privateAddress, VPC_CIDR } from './machine';

/** The lab cannot pull their images. */
export const NO_ADDONS = {
  calico: false,
  cloudController: false,
  csi: false,
  metricsServer: false,
  headlamp: false,
  kured: false,
};

/** A project with a cluster called demo on the stand-in for Linode. Its worker count is the variable `nodes`. */
export function linodeProject(env) {
  // A user's shell may well point at some other cluster, which nothing here may read.
  const tool = project('linode', { env: { ...env, KUBE_CONFIG_PATH: join(LAB_DIR, 'no-such-kubeconfig') } });
  const kubeconfig = join(tool.root, 'kubeconfig');
  const kubectl = (args, options = {}) => run(['kubectl', `--kubeconfig=${kubeconfig}`, ...args], options);
  let applies = 0;
  const tryApply = async (args = []) => {
    const result = await tool.tryApply(args);
    write(join(LAB_DIR, 'log', `linode-apply-${++applies}.log`), result.output);
    return result;
  };
  return {
    ...tool,
    kubeconfig,
    kubectl,
    tryApply,
    get: async (...args) => JSON.parse(await kubectl(['get', ...args, '-o', 'json'])),
    evenkeel: (...args) => start([process.execPath, EVENKEEL, ...args], { cwd: tool.root, env }).done,
    configure: (props = {}) =>
      tool.synth((app) => {
        const stack = new RolloutStack(app, 'main');
        const nodes = new TerraformVariable(stack, 'nodes', { type: 'number', default: 1 });
        new LinodeCluster(stack, 'demo', {
          controlPlane: { count: 1 },
          pools: { main: { count: nodes.numberValue } },
          network: { vpcCidr: VPC_CIDR },
          addons: NO_ADDONS,
          cutover: { deregisterSeconds: 4, nodeTimeoutSeconds: 240 },
          ...props,
        });
      }),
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
