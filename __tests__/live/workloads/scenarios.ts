// What the live tests deploy: each change both the usual way and ours.
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { DeploymentV1 } from '@cdktf/provider-kubernetes/lib/deployment-v1';
import { Pod } from '@cdktf/provider-kubernetes/lib/pod';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { Service } from '@cdktf/provider-kubernetes/lib/service';
import { TerraformStack } from 'cdktf';
import { RolloutStack } from 'cdktf-evenkeel';
import { namespace } from '../../lab/cluster';
import { withoutChecksums } from '../../lab/providers';
import { project } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';

const made = [];
afterAll(() => Promise.all(made.map((space) => space.remove())));

/** A namespace and a project. `ours` and `usual` synthesize a RolloutStack or a plain one over the same state. */
export async function setUp(name, { env = {} } = {}) {
  const space = await namespace(name);
  made.push(space);
  const tf = project(name, { env: { ...withoutChecksums(), ...env } });
  return {
    space,
    tf,
    ours: (fill, props = {}) =>
      tf.synth((app) => fill(new RolloutStack(app, 'main', { namespace: space.name, ...props }), space.name)),
    usual: (fill) =>
      tf.synth((app) => {
        const stack = new TerraformStack(app, 'main');
        new KubernetesProvider(stack, 'kubernetes');
        fill(stack, space.name);
      }),
  };
}

const container = ({ image = 'lab.test/web:1', startSeconds = 1, command = webServer({ startSeconds }) }) => ({
  name: 'web',
  image,
  // The provider's classes take Terraform templates.
  command: command.map((word) => word.replaceAll('${', () => '$${')),
});

function service(stack, namespace, selector) {
  new Service(stack, 'service', {
    metadata: { name: 'web', namespace },
    spec: { type: 'NodePort', selector, port: [{ port: 80, targetPort: '8080' }] },
  });
}

/** A bare pod, and a Service that copies its labels. */
export const barePod =
  (options = {}) =>
  (stack, namespace) => {
    const pod = new Pod(stack, 'web', {
      metadata: { name: 'web', namespace, labels: { app: 'web' } },
      spec: { container: [container({ startSeconds: 3, ...options })] },
    });
    service(stack, namespace, pod.metadata.labels);
  };

/** A Deployment, ConfigMap and Service as people write them with the provider's classes: no probe, hook or checksum. */
export const handWritten =
  ({ replicas = 1, greeting = 'hello', timeout = undefined, ...options }: any = {}) =>
  (stack, namespace) => {
    const labels = { app: 'web' };
    const site = new ConfigMapV1(stack, 'site', {
      metadata: { name: 'site', namespace },
      data: { GREETING: greeting },
    });
    new DeploymentV1(stack, 'deployment', {
      metadata: { name: 'web', namespace },
      spec: {
        replicas: String(replicas),
        selector: { matchLabels: labels },
        template: {
          metadata: { labels },
          spec: { container: [{ ...container(options), envFrom: [{ configMapRef: { name: site.metadata.name } }] }] },
        },
      },
      timeouts: timeout && { update: timeout },
    });
    service(stack, namespace, labels);
  };

/** The props of a Workload that serves $GREETING. */
export const served = (more = {}) => ({
  image: 'lab.test/web:1',
  command: webServer(),
  port: 8080,
  service: { type: 'NodePort' as const },
  ...more,
});
