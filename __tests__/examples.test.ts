import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evenkeel, ROOT } from './support/cli';
import { folderWith } from './support/stack';

test('the examples synthesize with no absolute path', () => {
  const out = folderWith();
  const { stdout, status } = evenkeel(ROOT, 'synth', '--json', '--out', out);
  expect(status).toBe(0);
  const { stacks } = JSON.parse(stdout);
  expect(stacks).not.toEqual([]);
  for (const { name } of stacks) {
    const { terraform, ...configuration } = JSON.parse(readFileSync(join(out, 'stacks', name, 'cdk.tf.json'), 'utf8'));
    expect(terraform.backend.local.path).toMatch(/^\.\.\//);
    expect(JSON.stringify(configuration)).not.toContain(ROOT);
  }
});
