import { TerraformResource } from 'cdktf';
import { Config, Manifests, Secret, Workload } from 'cdktf-evenkeel';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchBytes } from '../../lab/load';
import { applyUnderLoad } from '../../lab/measure';
import { until, write } from '../../lab/process';
import { webServer } from '../../lab/web-server';
import { handWritten, served, setUp } from './scenarios';

/** Runs a change, and gives the names of the workloads that got new pods. */
async function restartedBy(space, change) {
  const before = await space.pods();
  await change();
  const added = (await space.pods()).filter((name) => !before.includes(name));
  return [...new Set(added.map((name) => name.split('-')[0]))];
}

test('an edit is served with no failed request, and restarts only its readers', async () => {
  const lab = await setUp('config');
  const synth = (values, password, labels = {}) => {
    write(join(lab.tf.folder, 'terraform.tfvars.json'), { PASSWORD: password });
    return lab.ours((stack) => {
      const site = new Config(stack, 'site', { values, labels });
      const db = new Secret(stack, 'db', { variables: ['PASSWORD'], labels });
      const command = webServer({ prepare: 'echo "$GREETING $(cat /db/PASSWORD)" >/www/index.html' });
      const env = { GREETING: { from: site, key: 'GREETING' } };
      new Workload(stack, 'web', served({ command, env, mounts: { '/db': db } }));
      new Workload(stack, 'other', { image: 'lab.test/web:1', env: { MODE: { from: site, key: 'MODE' } } });
    });
  };
  await synth({ GREETING: 'hello', MODE: 'a' }, 'first-secret');
  await lab.tf.apply();

  for (const [label, password, because] of [
    ['ConfigMap edit', 'first-secret', 'ConfigMap site changed key GREETING'],
    ['Secret edit', 'second-secret', 'Secret db changed key PASSWORD'],
  ]) {
    await synth({ GREETING: 'bonjour', MODE: 'a' }, password);
    const load = await applyUnderLoad(label, lab);
    expect(load).toMatchObject({ errors: [], last: `bonjour ${password}`, restarted: ['web'] });
    expect(load.review.changes[0].cause).toBe(
      `Deployment web restarts, because ${because}. That is safe for short requests on new connections.`,
    );
    expect(load.result + JSON.stringify(load.review)).not.toContain(password);
  }

  await synth({ UNREAD: 'x', MODE: 'a', GREETING: 'bonjour' }, 'second-secret', { team: 'blue' });
  expect((await applyUnderLoad('an unread key, a label and a reordering', lab)).restarted).toEqual([]);
  expect(await lab.tf.changes()).toEqual([]);
});

test('control: in a plain stack the old value stays', async () => {
  const lab = await setUp('config');
  await lab.usual(handWritten());
  await lab.tf.apply();
  await lab.usual(handWritten({ greeting: 'bonjour' }));
  const { last, review } = await applyUnderLoad('ConfigMap edit, usual', lab);
  expect(last).toBe('hello');
  expect(review.warnings).toMatchObject([
    { message: expect.stringContaining('Deployment web reads it and will not restart') },
  ]);
});

test('a value known only at apply restarts its reader, and equal Secrets get different checksums', async () => {
  const lab = await setUp('late');
  const deploy = async (generation) => {
    await lab.ours((stack) => {
      const source = new TerraformResource(stack, 'source', { terraformResourceType: 'terraform_data' });
      source.addOverride('triggers_replace', generation);
      const site = new Config(stack, 'site', { values: { GREETING: `id "${source.getStringAttribute('id')}"` } });
      const twins = ['a', 'b'].map((name) => new Secret(stack, name, { values: { PIN: '1234' } }));
      new Workload(stack, 'web', served({ envFrom: [site, ...twins] }));
    });
    await lab.tf.apply();
  };
  await deploy(1);
  expect(await restartedBy(lab.space, () => deploy(2))).toEqual(['web']);

  const { data } = await lab.space.get('configmap', 'site');
  const url = await lab.space.url('web');
  await until('the new value', async () => String(await fetchBytes(url)).trim() === data.GREETING, 15);
  const { annotations } = (await lab.space.get('deployment', 'web')).spec.template.metadata;
  expect(annotations['checksum/secret.a']).toMatch(/^[0-9a-f]{64}$/);
  expect(annotations['checksum/secret.a']).not.toBe(annotations['checksum/secret.b']);
  expect(await lab.tf.changes()).toEqual([]);
});

test('objects defined elsewhere are followed, with no value of a Secret in plan or state', async () => {
  const lab = await setUp('follow');
  const { kubectl } = lab.space;
  await kubectl(['create', 'configmap', 'site', '--from-literal=GREETING=one']);
  await kubectl(['create', 'secret', 'generic', 'db', '--from-literal=PASSWORD=first-secret']);
  await lab.ours((stack) => {
    const envFrom = ['ConfigMap/site', 'Secret/db'];
    new Workload(stack, 'web', { image: 'lab.test/web:1', envFrom, rollout: { follow: 'all' } });
  });
  await lab.tf.apply();
  expect(await restartedBy(lab.space, () => lab.tf.apply())).toEqual([]);

  await kubectl(['patch', 'secret', 'db', '-p', '{"stringData":{"PASSWORD":"second-secret"}}']);
  expect(await restartedBy(lab.space, () => lab.tf.apply())).toEqual(['web']);
  await kubectl(['patch', 'configmap', 'site', '-p', '{"data":{"GREETING":"two"}}']);
  expect(await restartedBy(lab.space, () => lab.tf.apply())).toEqual(['web']);
  expect(await restartedBy(lab.space, () => lab.tf.apply())).toEqual([]);

  const stored =
    JSON.stringify(await lab.tf.plan()) + readFileSync(join(lab.tf.root, 'terraform.main.tfstate'), 'utf8');
  expect(stored).toContain('GREETING');
  expect(stored).not.toMatch(new RegExp(`second-secret|${btoa('second-secret').slice(0, 12)}`));
});

test('config reaches the pod byte for byte, from files, values and manifests', async () => {
  const texts = {
    template: 'a ${b} $${c} $$${d} %{ if e } %%{f} $ % ${TfToken[TOKEN.1]} #{TfToken[TOKEN.2]} "q" \\n \\',
    windows: '\uFEFFline one\r\nline two\r\n',
    composed: 'caf\u00e9 日本語 🙂',
    decomposed: 'cafe\u0301',
    empty: '',
  };
  const files = { ...texts, binary: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)) };
  const lab = await setUp('bytes');
  for (const [name, content] of Object.entries(files)) write(join(lab.tf.root, 'files', name), content);
  write(join(lab.tf.root, 'k8s.json'), {
    apiVersion: 'v1',
    kind: 'List',
    items: [
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'yaml-config' }, data: texts },
      { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'yaml-secret' }, stringData: texts },
    ],
  });
  const values = { ...texts, template: texts.template.replace(/.\{TfToken\S+/g, '') };
  const sources = { files, secret: files, values, 'yaml-config': texts, 'yaml-secret': texts };

  await lab.ours((stack) => {
    new Manifests(stack, 'k8s', { paths: ['k8s.json'] });
    const mounts = {
      '/www/files': new Config(stack, 'files', { folders: ['files'] }),
      '/www/secret': new Secret(stack, 'secret', { folders: ['files'] }),
      '/www/values': new Config(stack, 'values', { values }),
      '/www/yaml-config': 'ConfigMap/yaml-config',
      '/www/yaml-secret': 'Secret/yaml-secret',
    };
    const command = webServer({ prepare: 'printf %s "$TEXT" >/www/env' });
    new Workload(stack, 'web', served({ command, mounts, env: { TEXT: '${a} %{b} "c"\r\n\\' } }));
  });
  await lab.tf.apply();

  const url = await lab.space.url('web');
  const hash = (bytes) => createHash('sha256').update(bytes).digest('hex');
  expect(String(await until('the pod', () => fetchBytes(`${url}env`)))).toBe('${a} %{b} "c"\r\n\\');
  for (const [source, entries] of Object.entries(sources)) {
    for (const [key, content] of Object.entries(entries)) {
      expect([source, key, hash(await fetchBytes(`${url}${source}/${key}`))]).toEqual([source, key, hash(content)]);
    }
  }
  expect(await lab.tf.changes()).toEqual([]);
});
