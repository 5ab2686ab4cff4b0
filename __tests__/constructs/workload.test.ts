import { App, TerraformStack, TerraformVariable } from 'cdktf';
import { Config, Secret, Workload } from 'cdktf-evenkeel';
import { folderWith, synthStack } from '../support/stack';

const synth = (props) =>
  synthStack((stack) => {
    new Config(stack, 'site', { values: { GREETING: 'hello' } });
    new Secret(stack, 'db', { namespace: 'other' });
    new Workload(stack, 'web', { image: 'web:1', port: 8080, ...props });
  }).resource;
const podOf = (props) => synth(props).kubernetes_deployment_v1.web.spec.template.spec;

test('one selector serves the Deployment, Service and budget, and labels stay out of it', () => {
  const resources = synth({ labels: { version: '2' } });
  const selector = { 'app.kubernetes.io/name': 'web' };
  const { spec } = resources.kubernetes_deployment_v1.web;
  expect(spec.selector.match_labels).toEqual(selector);
  expect(resources.kubernetes_service_v1.web.spec.selector).toEqual(selector);
  expect(resources.kubernetes_pod_disruption_budget_v1.web.spec.selector.match_labels).toEqual(selector);
  expect(spec.template.spec.topology_spread_constraint.map(({ topology_key }) => topology_key)).toEqual([
    'kubernetes.io/hostname',
    'topology.kubernetes.io/zone',
  ]);
});

test('under an autoscaler there is no replica count', () => {
  const resources = synth({ autoscale: { maxReplicas: 5 }, resources: { requests: { cpu: '100m' } } });
  expect(resources.kubernetes_deployment_v1.web.spec).not.toHaveProperty('replicas');
  expect(resources.kubernetes_horizontal_pod_autoscaler_v2.web.spec).toMatchObject({
    min_replicas: 1,
    max_replicas: 5,
  });
});

test("any pod field is reachable in the API's spelling", () => {
  const pod = podOf({
    mounts: { '/etc/site': 'site' },
    pod: {
      nodeSelector: { diskType: 'ssd' },
      hostIPC: true,
      volumes: [
        { name: 'tmp', emptyDir: {} },
        { name: 's', secret: { secretName: 's', defaultMode: 0o400 } },
      ],
    },
    container: { securityContext: { runAsUser: 1 } },
  });
  expect(pod).toMatchObject({
    node_selector: { diskType: 'ssd' },
    host_ipc: true,
    container: [{ security_context: { run_as_user: 1 } }],
  });
  expect(pod.volume).toMatchObject([
    { config_map: { name: 'site' } },
    { empty_dir: {} },
    { secret: { default_mode: '0400' } },
  ]);
});

test('a field that the provider lacks is refused, and reachable as a manifest', () => {
  expect(() => podOf({ pod: { hostUsers: false } })).toThrow(/no field hostUsers.*asManifest: true/);
  expect(
    synth({ pod: { hostUsers: false }, asManifest: true }).kubernetes_manifest.web.manifest.spec.template.spec
      .hostUsers,
  ).toBe(false);
});

test('reordering env changes nothing, and a variable comes after those that it expands', () => {
  const env = { A: '$(Z)/a', B: 'b', Z: 'z' };
  expect(podOf({ env: Object.fromEntries(Object.entries(env).reverse()) })).toEqual(podOf({ env }));
  expect(podOf({ env }).container[0].env.map(({ name }) => name)).toEqual(['Z', 'A', 'B']);
});

test('tokens stay tokens, and the text around them stays text', () => {
  const { resource } = synthStack((stack) => {
    const [tag, size, words] = ['tag', 'size', 'words'].map((name) => new TerraformVariable(stack, name, {}));
    const env = { PRICE: `\${x} $${tag.stringValue}`, COUNT: size.numberValue };
    new Workload(stack, 'web', {
      image: `web:${tag.stringValue}`,
      replicas: size.numberValue,
      port: size.numberValue,
      args: words.listValue,
      env,
    });
  });
  const { spec } = resource.kubernetes_deployment_v1.web;
  expect(spec.replicas).toBe('${var.size}');
  expect(spec.template.spec.container).toMatchObject([
    {
      image: 'web:${var.tag}',
      args: '${var.words}',
      env: [{ value: '${var.size}' }, { value: '$${x} ${"$"}${var.tag}' }],
    },
  ]);
});

test.each([
  [{ port: 70000, replicas: -1 }, /main\/web: port: .*\nmain\/web: replicas: /],
  [{ name: 'Web' }, /"Web" is not a valid name/],
  [{ envFrom: ['sit'] }, /no Config or Secret "sit". Did you mean "site"/],
  [{ envFrom: ['db'] }, /is in namespace other/],
  [{ env: { X: { from: 'site', key: 'GREETINGS' } } }, /no key "GREETINGS". Did you mean "GREETING"/],
  [{ env: { VERSION: 1.1 } }, /Quote a fraction/],
  [{ replicas: 2, autoscale: { maxReplicas: 3 } }, /autoscaler sets the count[^]*resources.requests.cpu/],
  [{ pod: { nodeSelecter: {} } }, /Did you mean "nodeSelector"/],
])('%j is refused', (props, message) => {
  expect(() => synth(props)).toThrow(message);
});

test('a plain stack is refused, since nothing would make it roll', () => {
  const stack = new TerraformStack(new App({ outdir: folderWith() }), 'plain');
  expect(() => new Workload(stack, 'web', { image: 'web:1' })).toThrow('must be a RolloutStack');
});
