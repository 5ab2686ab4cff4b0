// Upgrading evenkeel alone must give an empty plan. A changed snapshot here breaks that for someone's state.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../lib/core/hash';
import { canonicalJson } from '../lib/core/json';
import { KubeObject } from '../lib/core/kube-object';
import { evenkeel, ROOT } from './support/cli';
import { folderWith } from './support/stack';

/** A line for each address, and for each of its selector, pod template, checksums and triggers. */
function stored({ resource }) {
  const short = (value) => sha256(canonicalJson(value)).slice(0, 12);
  return Object.entries<any>(resource).flatMap(([type, named]) =>
    Object.entries<any>(named).flatMap(([name, body]) => {
      const object = KubeObject.of(type, name, body);
      const [selector, template] = [object?.spec?.get('selector'), object?.template];
      const checksums = Object.entries(template?.at('metadata')?.get('annotations') ?? {});
      return [
        `${type}.${name}`,
        ...(selector ? [`  selector ${canonicalJson(selector)}`] : []),
        ...(template ? [`  template ${short(template.json)}`] : []),
        ...checksums.map(([key, value]) => `  ${key} ${short(value)}`),
        ...(body.triggers_replace ? [`  triggers ${short(body.triggers_replace)}`] : []),
      ];
    }),
  );
}

test('the examples synthesize with no absolute path, and keep what state depends on', () => {
  const out = folderWith();
  const { stdout, status } = evenkeel(ROOT, 'synth', '--json', '--out', out);
  expect(status).toBe(0);
  for (const { name } of JSON.parse(stdout).stacks) {
    const { terraform, ...configuration } = JSON.parse(readFileSync(join(out, 'stacks', name, 'cdk.tf.json'), 'utf8'));
    expect(terraform.backend.local.path).toMatch(/^\.\.\//);
    expect(JSON.stringify(configuration)).not.toContain(ROOT);
    expect(stored(configuration).join('\n')).toMatchSnapshot(name);
  }
});
