import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { Chart } from 'cdktf-evenkeel';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorsOf, shop, synthFile } from '../application/project';
import { synthStack } from '../support/stack';

const remote = { chart: 'blog', repository: 'oci://charts.example', version: '1.0.0' };
const files = {
  'blog/Chart.yaml': 'name: blog\nversion: 1.10',
  'blog/.git/HEAD': '',
  'blog/templates/pods.yaml': 'kind: Service\n---\napiVersion: v1\nkind: Pod\n',
  'blog/templates/tests/ping.yaml': 'kind: Pod\nmetadata: { annotations: { helm.sh/hook: test } }',
};
const charted = (props) => shop(`    charts:\n      blog:\n        ${props}`);

test('a chart is atomic, gated, and leaves Helm none of our settings', () => {
  const { resource } = synthStack((stack) => new Chart(stack, 'blog', { ...remote, rollout: { drainSeconds: 9 } }), {
    namespace: 'shop',
  });
  const { blog } = resource.helm_release;
  expect(blog).toMatchObject({ ...remote, name: 'blog', namespace: 'shop', atomic: true });
  expect(blog.set).toBeUndefined();
  expect(blog.postrender.args[1]).toContain('"drainSeconds" = 9');
  expect(resource.terraform_data.gate_helm_release_blog.input.step).toBe('release-gate');
});

test('a local chart goes into the output, and its bare pods are reported at their line', () => {
  const { resource, folder, notes } = synthFile(charted('chart: ./blog'), files);
  expect(resource.helm_release.blog).toMatchObject({ chart: './charts/blog', version: '1.10' });
  const shipped = readdirSync(join(folder, 'charts'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, 'charts', file)).isFile(),
  );
  expect(shipped.sort()).toEqual(['blog/Chart.yaml', 'blog/templates/pods.yaml', 'blog/templates/tests/ping.yaml']);
  expect(notes).toEqual([expect.stringMatching(/^blog\/templates\/pods\.yaml:4: This is a bare pod/)]);
});

test('values files are read as Helm reads them, however they were saved, and text stays text', () => {
  const text = charted(
    "chart: ./blog\n        valuesFiles: [a.yaml]\n        values: { script: '${HOME}', gone: null }",
  );
  const valuesFrom = (content) =>
    synthFile(text, { ...files, 'a.yaml': content }).resource.helm_release.blog.values.slice(0, 2);
  expect(valuesFrom('debug: yes\nmode: 0644\n').map((json) => JSON.parse(json))).toEqual([
    { debug: true, mode: 420 },
    { script: '$${HOME}', gone: null },
  ]);
  expect(valuesFrom('\ufeff---\r\nmode: 0644 # rw\r\ndebug: yes\r\n---\r\n')).toEqual(
    valuesFrom('debug: yes\nmode: 0644\n'),
  );
});

test('its watch starts when it does, after what it names', () => {
  const { resource } = synthFile(
    `${charted('chart: ./blog\n        after: [api]')}    workloads: { api: { image: api } }\n`,
    files,
  );
  for (const { depends_on } of [resource.helm_release.blog, resource.terraform_data.watch_helm_release_blog]) {
    expect(depends_on).toContain('terraform_data.gate_deployment_v1_api_done');
  }
});

test('adopting upgrades an installed release, and warns if that will roll its pods', () => {
  const adopted = (rollout) => synthFile(charted(JSON.stringify({ ...remote, adopt: true, rollout })));
  expect(adopted({})).toMatchObject({
    resource: { helm_release: { blog: { upgrade_install: true } } },
    notes: [expect.stringMatching(/^evenkeel\.yaml:5: Adopting release blog rolls its pods once.*may lose requests/)],
  });
  expect(adopted({ restartOn: 'none', skipDefaults: 'all' }).notes).toEqual([]);
});

test('a release that the provider drops is upgraded in place, once a step has checked that the name is free', () => {
  const { resource } = synthStack((stack) => new Chart(stack, 'blog', remote));
  expect(resource.helm_release.blog).toMatchObject({
    upgrade_install: true,
    lifecycle: { ignore_changes: ['upgrade_install'] },
    depends_on: ['terraform_data.claim_helm_release_blog_done'],
  });
  expect(resource.terraform_data.claim_helm_release_blog.input.goal.adopt).toBe(false);
});

test('with no version it is not, and synth says so', () => {
  const { resource, notes } = synthFile(charted('chart: https://charts.example/blog-1.0.0.tgz'));
  expect(resource.helm_release.blog.upgrade_install).toBe(false);
  expect(notes).toEqual([expect.stringContaining('has no version, so it is not recovered')]);
});

describe('the Helm provider', () => {
  const exec = { apiVersion: 'v1', command: 'login' };
  const kubernetes = { host: 'https://east.example', exec: { api_version: 'v1', command: 'login' } };

  test("follows the stack's connection, or a Kubernetes provider that is declared later", () => {
    const chart = (stack) => new Chart(stack, 'blog', remote);
    const declared = (stack) => [
      chart(stack),
      new KubernetesProvider(stack, 'k', { host: kubernetes.host, exec: [exec] }),
    ];
    expect(synthStack(chart, { kubernetes: { host: kubernetes.host, exec } }).provider.helm).toEqual([{ kubernetes }]);
    expect(synthStack(declared).provider.helm).toEqual([{ kubernetes }]);
  });

  test("keeps the names of a credential plugin's variables, as the Kubernetes provider does", () => {
    const env = { AWS_PROFILE: 'shop' };
    const { provider } = synthStack((stack) => new Chart(stack, 'blog', remote), {
      kubernetes: { exec: { ...exec, env } },
    });
    expect([provider.kubernetes[0].exec[0].env, provider.helm[0].kubernetes.exec.env]).toEqual([env, env]);
  });

  test("is the user's own if there is one", () => {
    const { provider } = synthStack((stack) => [
      new Chart(stack, 'blog', remote),
      new HelmProvider(stack, 'h', { debug: true }),
    ]);
    expect(provider.helm).toEqual([{ debug: true }]);
  });
});

test.each([
  ['chart: ./blgo', '6: charts.blog.chart: blgo does not exist.'],
  ['chart: ./blog/templates', '6: charts.blog.chart: blog/templates has no Chart.yaml.'],
  ['chart: ./blog\n        version: 2.0.0', '7: charts.blog.version: ./blog is version 1.10. Leave version out.'],
  ['chart: ./blog\n        release: { atomic: false }', '7: charts.blog.release.atomic: use the prop atomic.'],
  ['chart: ./blog\n        valuesFiles: [gone.yaml]', '5: charts.blog: gone.yaml: does not exist.'],
])('%j is refused', (props, error) => {
  expect(errorsOf(charted(props), files)).toEqual([`evenkeel.yaml:${error}`]);
});
