// Terraform itself evaluates the checksums, in plans that need no cluster.
import { join } from 'node:path';
import fc from 'fast-check';
import { plainText } from '../../../lib/cdk/text';
import { runPasses } from '../../../lib/passes';
import { quote, toHcl } from '../../../lib/terraform/template';
import { scratch, write } from '../../lab/process';
import { terraform } from '../../lab/terraform';
import { configurationOf, object, workload } from '../../support/objects';

async function planOf(configuration) {
  const tf = terraform(scratch('recipe'), { env: { KUBE_CONFIG_PATH: '' } });
  write(join(tf.folder, 'main.tf.json'), configuration);
  await tf.init();
  return (await tf.plan()).planned_values;
}

/** Each Deployment's checksums, by its name. */
async function checksumsOf(configuration) {
  const { root_module } = await planOf(runPasses(configuration, { settings: { gate: false } }).configuration);
  const deployments = root_module.resources.filter(({ type }) => type === 'kubernetes_deployment_v1');
  return Object.fromEntries(
    deployments.map(({ values }) => [
      values.metadata[0].name,
      Object.values(values.spec[0].template[0].metadata[0].annotations).join(),
    ]),
  );
}

test('a checksum changes if and only if something that the pod reads has changed', async () => {
  const key = fc.constantFrom('A', 'B', 'C');
  const content = fc.dictionary(key, fc.record({ text: fc.constantFrom('', 'x', 'y'), binary: fc.boolean() }));
  const read = fc.record({
    as: fc.constantFrom('env', 'files'),
    keys: fc.option(fc.uniqueArray(key, { minLength: 1 }), { freq: 2 }),
  });
  const cases = fc.sample(fc.record({ before: content, edit: content, keep: fc.subarray(['A', 'B', 'C']), read }), {
    seed: 5,
    numRuns: 60,
  });

  const objects = [];
  const expected = cases.map(({ before, edit, keep, read: { as, keys } }, index) => {
    const after = { ...edit, ...Object.fromEntries(keep.map((name) => [name, before[name]])) };
    const seen = [before, after].map((entries, side) => {
      const name = `case-${index}-${side}`;
      const present = Object.entries(entries).filter(([, entry]) => entry);
      const map = (binary) =>
        Object.fromEntries(
          present
            .filter(([, entry]) => entry.binary === binary)
            .map(([name, { text }]) => [name, binary ? btoa(text) : text]),
        );
      const env = keys
        ? { env: keys.map((key) => ({ name: key, valueFrom: { configMapKeyRef: { name, key } } })) }
        : { envFrom: [{ configMapRef: { name } }] };
      const files = { volumes: [{ name: 'v', configMap: { name, items: keys?.map((key) => ({ key, path: key })) } }] };
      objects.push(workload({ name, ...(as === 'env' ? { container: env } : files) }));
      objects.push(
        object('ConfigMap', name, {
          metadata: { labels: { side: `s${side}` } },
          data: map(false),
          binaryData: map(true),
        }),
      );
      const visible = present.filter(
        ([name, { binary }]) => (!keys || keys.includes(name as any)) && (as === 'files' || !binary),
      );
      return String(visible.map(([name, { text }]) => `${name}=${text}`).sort());
    });
    return seen[0] !== seen[1];
  });

  const checksums = await checksumsOf(configurationOf('provider', objects));
  expect(new Set(expected)).toEqual(new Set([true, false]));
  expect(cases.map((_, index) => checksums[`case-${index}-0`] !== checksums[`case-${index}-1`])).toEqual(expected);
});

test('the checksum is the same however the ConfigMap is named, and follows dynamic blocks', async () => {
  const names = {
    literal: 'site-a',
    reference: '${kubernetes_config_map.site["a"].metadata.0.name}',
    variable: '${var.name}',
    other: 'site-b',
  };
  const readers = Object.entries(names).map(([name, read]) =>
    workload({ name, container: { envFrom: [{ configMapRef: { name: read } }] } }),
  );
  const looped = Object.entries({
    'loop-ab': ['site-a', 'site-b'],
    'loop-ba': ['site-b', 'site-a', 'absent'],
    'loop-a': ['site-a'],
  }).map(([name, list]) =>
    workload({
      name,
      container: {
        dynamic: { env_from: { for_each: list, content: { config_map_ref: { name: '${env_from.value}' } } } },
      },
    }),
  );
  const { resource } = configurationOf('provider', [...readers, ...looped]);
  resource.kubernetes_config_map = {
    site: { for_each: { a: '1', b: '2' }, metadata: { name: 'site-${each.key}' }, data: { K: '${each.value}' } },
  };

  const checksums = await checksumsOf({ resource, variable: { name: { default: 'site-a' } } });
  // sha256 of {"K":"MQ=="}. Running pods carry such values, so this must never change.
  expect(checksums.literal).toBe('e17e9cf413ed3fbad976e203ee497bb995ef5dc2ee2a7be3fafcbd608ac5b397');
  expect([checksums.reference, checksums.variable]).toEqual([checksums.literal, checksums.literal]);
  expect(checksums.other).not.toBe(checksums.literal);
  expect(checksums['loop-ba']).toBe(checksums['loop-ab']);
  expect(checksums['loop-a']).not.toBe(checksums['loop-ab']);
});

test('any text survives the way into Terraform', async () => {
  const unit = fc.constantFrom(
    '$',
    '%',
    '{',
    '}',
    '${',
    '%{',
    '~',
    '"',
    '\\',
    '\n',
    '\r',
    '\t',
    ' ',
    'é',
    '\uFEFF',
    '🙂',
    '{TfToken[',
    'a',
  );
  const texts = fc.sample(fc.string({ unit, maxLength: 10 }), { seed: 6, numRuns: 1500 });
  const ways = {
    plain: plainText,
    quoted: (text) => `\${${quote(text)}}`,
    nested: (text) => `\${${toHcl(plainText(text))}}`,
  };
  const output = Object.fromEntries(Object.entries(ways).map(([name, way]) => [name, { value: texts.map(way) }]));
  const { outputs } = await planOf({ output });
  for (const name of Object.keys(ways)) expect(outputs[name].value).toEqual(texts);
});
