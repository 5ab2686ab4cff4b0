import { join } from 'node:path';
import { run, scratch, start, write } from '../../lab/process';

const ROOT = join(__dirname, '..', '..', '..');
const generate = (...args) => start([process.execPath, join(ROOT, 'scripts', 'generate-linode.js'), ...args]).done;

test('the committed bindings are what the schema gives', async () => {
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
