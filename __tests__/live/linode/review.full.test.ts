// Real Terraform plans with the stand-in provider, against a state that is written here.
import { join } from 'node:path';
import { standInProvider } from '../../lab/linode/provider';
import { scratch, write } from '../../lab/process';
import { reviewOf } from '../../lab/review';
import { terraform } from '../../lab/terraform';

const schema = require('../../lab/linode/schema');

const BEFORE = { region: 'us-ord', type: 'g6-standard-2', image: 'linode/debian12', private_ip: false, tags: ['a'] };
const CASES = {
  resized: [{ type: 'g6-standard-4' }, /^downtime: Linode resized reboots, because type changed/],
  private: [{ private_ip: true }, /^downtime: .*reboots, because private_ip changed/],
  password: [{ root_pass: 'hunter2-hunter2' }, /^downtime: .*because root_pass changed\.$/],
  reimaged: [{ image: 'linode/debian13' }, /^downtime: .*is replaced, because image changed/],
  tagged: [{ tags: ['b'] }, /^no-effect/],
} as const;

test('each Linode change that reboots or replaces a node is found', async () => {
  const tf = terraform(scratch('review-linode'), { env: standInProvider() });
  const { attributes, block_types } = schema.resource_schemas.linode_instance.block;
  const unset = Object.fromEntries([
    ...Object.keys(attributes).map((name) => [name, null]),
    ...Object.keys(block_types).map((name) => [name, []]),
  ]);
  const each = (make) => Object.entries(CASES).map(([label, [edit, said]]) => make(label, edit, said));
  write(join(tf.folder, 'main.tf.json'), {
    terraform: { required_providers: { linode: { source: 'linode/linode' } } },
    resource: { linode_instance: Object.fromEntries(each((label, edit) => [label, { label, ...BEFORE, ...edit }])) },
  });
  const resources = each((name) => ({
    mode: 'managed',
    type: 'linode_instance',
    name,
    provider: 'provider["registry.terraform.io/linode/linode"]',
    instances: [{ schema_version: 0, attributes: { ...unset, id: '1', label: name, ...BEFORE } }],
  }));
  write(join(tf.folder, 'terraform.tfstate'), { version: 4, serial: 1, lineage: 'lab', resources });
  await tf.init();

  const { changes } = reviewOf(await tf.plan(['-refresh=false']));
  expect(Object.fromEntries(changes.map(({ address, verdict, cause }) => [address, `${verdict}: ${cause}`]))).toEqual(
    Object.fromEntries(each((label, _, said) => [`linode_instance.${label}`, expect.stringMatching(said)])),
  );
});
