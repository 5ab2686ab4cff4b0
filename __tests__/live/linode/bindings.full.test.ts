import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratch, start, write } from '../../lab/process';

const schema = require('../../lab/linode/schema');

const ROOT = join(__dirname, '..', '..', '..');
const generate = (...args) => start([process.execPath, join(ROOT, 'scripts', 'generate-linode.js'), ...args]).done;

// The real provider's schema is not ours to ship.
const withSchema = process.env.LAB_LINODE_SCHEMA ? test : test.skip;

withSchema("the stand-in provider's schema is a part of the one in LAB_LINODE_SCHEMA", () => {
  const [real] = Object.values<any>(JSON.parse(readFileSync(process.env.LAB_LINODE_SCHEMA, 'utf8')).provider_schemas);
  // Provider 3.13 has this, which the schema of an older one lacks.
  real.resource_schemas.linode_instance.block.attributes.interface_generation ??= {
    type: 'string',
    optional: true,
    computed: true,
  };
  const compare = (ours, { attributes, block_types = {} }) => {
    expect(attributes).toMatchObject(ours.attributes);
    expect(Object.keys(ours.attributes)).toEqual(
      expect.arrayContaining(Object.keys(attributes).filter((name) => attributes[name].required)),
    );
    for (const [name, { nesting_mode, block }] of Object.entries<any>(ours.block_types)) {
      expect(block_types[name].nesting_mode).toBe(nesting_mode);
      compare(block, block_types[name].block);
    }
  };
  compare(schema.provider.block, real.provider.block);
  for (const kind of ['resource_schemas', 'data_source_schemas'])
    for (const [type, { block }] of Object.entries<any>(schema[kind])) compare(block, real[kind][type].block);
});

withSchema('the committed bindings are what LAB_LINODE_SCHEMA gives', async () => {
  const folder = scratch('bindings');
  expect(await generate(process.env.LAB_LINODE_SCHEMA, folder)).toMatchObject({ code: 0 });
  await run(['diff', '-r', join(folder, 'linode'), join(ROOT, '.gen', 'linode')]);
});

test("another provider's schema is refused", async () => {
  const folder = scratch('bindings');
  const file = write(join(folder, 'schema.json'), { provider_schemas: {} });
  expect(await generate(file, folder)).toMatchObject({
    code: 1,
    output: expect.stringContaining('no schema of linode/linode'),
  });
});
