import { TerraformVariable } from 'cdktf';
import { Config, Manifests, Secret, Workload } from 'cdktf-evenkeel';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_SERVER, PKI } from '../../lab/control-plane';
import { killApply } from '../../lab/kill';
import { until, write } from '../../lab/process';
import { setUp } from './scenarios';

const image = 'lab.test/web:1';

test('each fault is named, with no secret in the log, and a gate can be skipped for one run', async () => {
  const lab = await setUp('faults');
  await lab.ours(
    (stack) => {
      new Config(stack, 'site', { values: { A: '1' } });
      const db = new Secret(stack, 'db', { values: { PASSWORD: 'correct-horse' } });
      const command = ['sh', '-c', 'echo "no database for $PASSWORD"; exit 3'];
      new Workload(stack, 'crash', { image, command, port: 8080, envFrom: [db] });
      new Workload(stack, 'key', { image, env: { B: { from: 'ConfigMap/site', key: 'B' } } });
      new Workload(stack, 'nowhere', { image, pod: { nodeSelector: { disk: 'none' } } });
      new Workload(stack, 'account', { image, serviceAccountName: 'absent' });
      new Workload(stack, 'deaf', { image, port: 8080, rollout: { gateTimeoutSeconds: 12 } });
    },
    { rollout: { gatePatienceSeconds: 3 } },
  );

  const { code, output } = await lab.tf.tryApply();
  expect(code).toBe(1);
  expect(output).toMatch(/crash did not roll out: .*crash loop \(Error, exit code 3\)/);
  expect(output).toContain('| no database for [secret]');
  expect(output).not.toContain('correct-horse');
  expect(output).toMatch(/key did not roll out: .*couldn't find key B in ConfigMap/);
  expect(output).toMatch(/nowhere did not roll out: .*unschedulable: .*node affinity\/selector/);
  expect(output).toMatch(/account did not roll out: .*serviceaccount "absent" not found/);
  expect(output).toMatch(/deaf did not roll out: after 12 s, .*Readiness probe failed/);

  const skipped = await lab.tf.tryApply([], { EVENKEEL_SKIP_GATES: 'crash,key,nowhere,deaf' });
  expect([...new Set(skipped.output.match(/\w+(?= did not roll out)/g))]).toEqual(['account']);
});

test('a Secret that is about to be created is waited for', async () => {
  const lab = await setUp('operator');
  await lab.ours((stack) => new Workload(stack, 'web', { image, envFrom: ['Secret/issued'] }));
  const apply = lab.tf.startApply();
  await until('the gate to see the fault', () => apply.seen.output.includes('secret "issued" not found'));
  await lab.space.kubectl(['create', 'secret', 'generic', 'issued']);
  expect(await apply.done).toMatchObject({ code: 0, output: expect.stringContaining('web has rolled out') });
});

test('a StatefulSet and a DaemonSet fail on a bad image, and the fix goes through', async () => {
  const lab = await setUp('kinds');
  const deploy = async (tag) => {
    const items = ['StatefulSet', 'DaemonSet'].map((kind) => {
      const labels = { app: kind.toLowerCase() };
      const template = { metadata: { labels }, spec: { containers: [{ name: 'main', image: `lab.test/web:${tag}` }] } };
      return {
        apiVersion: 'apps/v1',
        kind,
        metadata: { name: labels.app },
        spec: { selector: { matchLabels: labels }, template },
      };
    });
    write(join(lab.tf.root, 'k8s.json'), { apiVersion: 'v1', kind: 'List', items });
    await lab.ours((stack) => new Manifests(stack, 'k8s', { paths: ['k8s.json'] }), {
      rollout: { gatePatienceSeconds: 1 },
    });
    return lab.tf.tryApply();
  };
  expect(await deploy('1')).toMatchObject({ code: 0 });
  const { output } = await deploy('typo');
  expect(output).toMatch(/StatefulSet statefulset did not roll out: .*cannot pull/);
  expect(output).toMatch(/DaemonSet daemonset did not roll out: .*cannot pull/);
  expect(await deploy('2')).toMatchObject({ code: 0 });
});

test.each(['token', 'exec'])(
  'it connects as the provider does, by %s, and keeps the token out of log and state',
  async (way) => {
    const lab = await setUp('connect', { env: { KUBE_CONFIG_PATH: '' } });
    await lab.space.kubectl([
      'create',
      'rolebinding',
      'admin',
      '--clusterrole=admin',
      `--serviceaccount=${lab.space.name}:default`,
    ]);
    const token = (await lab.space.kubectl(['create', 'token', 'default'])).trim();
    const apiVersion = 'client.authentication.k8s.io/v1beta1';
    const credential = write(join(lab.tf.root, 'credential.json'), {
      apiVersion,
      kind: 'ExecCredential',
      status: { token },
    });
    const login =
      way === 'token' ? { token: 'placeholder' } : { exec: { apiVersion, command: 'cat', args: [credential] } };

    await lab.ours(
      (stack) => {
        new TerraformVariable(stack, 'token', { type: 'string', sensitive: true });
        if (way === 'token') stack.node.findChild('@kubernetes').addOverride('token', '${var.token}');
        new Workload(stack, 'web', { image });
      },
      { kubernetes: { host: API_SERVER, clusterCaCertificate: readFileSync(join(PKI, 'ca.crt'), 'utf8'), ...login } },
    );
    const output = await lab.tf.apply([], { TF_VAR_token: token });
    expect(output).toContain('web has rolled out');
    expect(output + readFileSync(join(lab.tf.root, 'terraform.main.tfstate'), 'utf8')).not.toContain(token);
  },
);

test('a gate that was waiting when Terraform was killed still holds back what comes after it', async () => {
  const lab = await setUp('killed');
  const release = (api, others) =>
    lab.ours(
      (stack) => {
        new Workload(stack, 'api', { image: `lab.test/web:${api}` });
        new Workload(stack, 'other', { image: `lab.test/web:${others}` });
        new Workload(stack, 'web', { image: `lab.test/web:${others}`, after: ['api'] });
      },
      { rollout: { gatePatienceSeconds: 20 } },
    );
  const imageOfWeb = async () => (await lab.space.get('deployment', 'web')).spec.template.spec.containers[0].image;
  await release(1, 1);
  await lab.tf.apply();

  await release('typo', 2);
  const apply = lab.tf.startApply();
  const saw = (pattern) => pattern.test(apply.seen.output);
  await until('the other gate', () => saw(/cannot pull/) && saw(/gate_\w+_other_done: Creation complete/));
  await killApply(apply);
  // This is why a lone gate is not enough: the state has it as done, so Terraform would not run it again.
  const pending = await lab.tf.changes();
  expect(pending.filter((change) => change.includes('_api'))).toEqual([
    'create terraform_data.gate_deployment_v1_api_done',
  ]);

  expect(await lab.tf.tryApply()).toMatchObject({
    code: 1,
    output: expect.stringMatching(/api did not roll out: .*cannot pull/),
  });
  expect(await imageOfWeb()).toBe('lab.test/web:1');

  await release(2, 2);
  await lab.tf.apply();
  expect(await imageOfWeb()).toBe('lab.test/web:2');
});
