// State outlives a release, so an output that differs from the release's can restart someone's pods or replace their
// machines when they upgrade. To accept a difference, list it in intended.ts. Never rewrite a file in fixtures/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli';
import { folderWith } from '../support/stack';
import { complaints, differences } from './differences';
import { INTENDED } from './intended';
import { CASES, FIXTURES, install, postRender, synthesize } from './outputs';

const frozen = (name) => JSON.parse(readFileSync(join(FIXTURES, 'frozen', `${name}.json`), 'utf8'));

test('every input gives what it gave in the release, but for the differences in intended.ts', async () => {
  const project = folderWith();
  install(ROOT, project);
  const outputs = await Promise.all(Object.keys(CASES).map(async (name) => [name, await synthesize(project, name)]));
  outputs.push(['post-render', await postRender(project)]);

  const found = outputs.flatMap(([name, output]) => differences(frozen(name), output, name));
  expect(complaints(found, INTENDED).join('\n')).toBe('');
}, 180_000);

describe('the comparison can fail', () => {
  const STACK = 'linode/main/cdk.tf.json';
  const PROGRAM = `${STACK}/locals/prod_worker_program`;

  /** Compares the frozen Linode stack with a copy that `edit` has changed. */
  function afterEdit(edit, intended = []) {
    const copy = frozen('linode');
    edit(copy.main['cdk.tf.json']);
    return complaints(differences(frozen('linode'), copy, 'linode'), intended);
  }
  const editProgram = ({ locals }) => (locals.prod_worker_program += 'reboot');
  const waiting = ({ resource }) =>
    Object.values<any>(resource.terraform_data).find((step) => step.depends_on?.length > 1);

  test('on an edit to locals that would replace every Linode machine', () => {
    expect(afterEdit(({ locals }) => (locals.prod_setup = 'true'))).toEqual([
      `changed ${STACK}/locals/prod_setup\n    was: "echo \\"$\${HOSTNAME}\\" >/etc/motd\\n"\n    now: "true"`,
    ]);
  });

  test('on the last word of a long script, which it shows', () => {
    expect(afterEdit(editProgram)).toEqual([expect.stringMatching(/prod_worker_program\n.*\n +now: ….{40}reboot"$/)]);
  });

  test('on a new address', () => {
    const rename = ({ resource }) => (resource.kubernetes_service_v1 = { site: resource.kubernetes_service_v1.web });
    expect(afterEdit(rename)).toEqual([
      expect.stringContaining(`removed ${STACK}/resource/kubernetes_service_v1/web\n`),
      expect.stringContaining(`added ${STACK}/resource/kubernetes_service_v1/site\n`),
    ]);
  });

  test('on a lost dependency, though not on a new order of dependencies', () => {
    expect(afterEdit((stack) => waiting(stack).depends_on.shift())).toEqual([
      expect.stringMatching(/^removed .*depends_on/),
    ]);
    expect(afterEdit((stack) => waiting(stack).depends_on.reverse())).toEqual([]);
  });

  test.each([PROGRAM, '*/*/cdk.tf.json/locals/*_program', '**_program'])(
    'unless the difference is listed as %s',
    (path) => {
      expect(afterEdit(editProgram, [{ path, change: 'changed', reason: 'A control.' }])).toEqual([]);
    },
  );

  test.each([
    { path: PROGRAM, change: 'added' },
    { path: `${STACK}/locals`, change: 'changed' },
    { path: '*_program', change: 'changed' },
  ])('on an entry that matches nothing: $change $path', (entry) => {
    expect(afterEdit(editProgram, [{ ...entry, reason: 'A control.' }])).toEqual([
      expect.stringContaining(`changed ${PROGRAM}`),
      expect.stringContaining('no longer occurs'),
    ]);
  });

  test('on an entry with no reason', () => {
    expect(afterEdit(editProgram, [{ path: PROGRAM, change: 'changed' }])).toEqual([
      `listed with no reason: ${PROGRAM}`,
    ]);
  });
});
