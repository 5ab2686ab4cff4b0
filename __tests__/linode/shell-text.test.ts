// Text on its way to a node, through real bash. That Terraform reads a template as `literalOf` does is a live test.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Testing } from 'cdktf';
import fc from 'fast-check';
import { RolloutStack } from '../../lib/cdk/rollout-stack';
import { LinodeCluster } from '../../lib/constructs/linode';
import { linodeClusterProps } from '../../lib/constructs/linode/props';
import { readLock } from '../../lib/contracts/lock';
import { SshSession } from '../../lib/runtime/ssh/session';
import { literalOf, parseTemplate } from '../../lib/terraform/template';
import { folderWith } from '../support/stack';

const PIECES = [
  ...'$%{}~"\'`\\\n\t #;&|<>*!=(),-aé😀',
  '${',
  '%{',
  '$${',
  '$HOME',
  '$(echo a)',
  '${TfToken[a.0]}',
  'END',
];
const texts = (seed, numRuns) =>
  fc.sample(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }), { seed, numRuns });

const folder = folderWith();
/** What a script prints, split at NUL. */
const printedBy = (script) =>
  execFileSync('bash', ['-eu'], { input: script, cwd: folder, encoding: 'utf8' }).split('\0').slice(0, -1);

function synth(props) {
  const stack = new RolloutStack(new App({ outdir: folder, context: { 'evenkeel/projectFolder': folder } }), 'main');
  new LinodeCluster(stack, 'demo', props);
  return JSON.parse(Testing.synth(stack, true));
}

/** The text of a template whose only code is the empty string, which breaks up what looks like one of cdktf's tokens. */
const evaluate = (template) => literalOf(template.replaceAll('${""}', ''));

test('any word survives the way into a command on a host', () => {
  const words = texts(1, 1000);
  expect(printedBy(SshSession.quote(['printf', '%s\\0', ...words]))).toEqual(words);
});

test.each([2, 3, 4])(
  "any text survives the way into a node's setup script, even one from Windows (seed %d)",
  (seed) => {
    const words = texts(seed, 60);
    const script = `printf '%s\\0' ${SshSession.quote(words)}\n`;
    const { locals, resource } = synth({ setup: seed % 2 ? `\uFEFF${script.replaceAll('\n', '\r\n')}` : script });
    for (const machine of Object.values<any>(resource.linode_instance)) {
      expect(machine.metadata[0].user_data).toMatch(/setup\.sh", [^}]*"content" = \(local\.demo_setup\)/);
    }
    expect(printedBy(evaluate(locals.demo_setup))).toEqual(words);
  },
);

test('node.env has no quotes, so what a user can put there is refused unless bash reads it as it is', () => {
  const { user_data: userData } = synth({}).resource.linode_instance.demo_worker.metadata[0];
  const [, template] = /node\.env", [^}]*"content" = \("(.*?)"\)\}, \{"path"/.exec(userData);
  const environment = (version, range) =>
    parseTemplate(template.replaceAll('\\u000a', '\n'))
      .map(({ type, source }) => {
        if (type === 'text') return source.replace('10.0.0.0/22', () => range);
        return source === 'each.value.version' ? version : 'made-by-terraform';
      })
      .join('');

  const isPinnable = (version) => {
    const path = join(folder, 'other.lock.json');
    writeFileSync(
      path,
      JSON.stringify({ version: 1, clusters: { a: { cloud: 'linode', version, addons: {}, pools: {} } } }),
    );
    try {
      return Boolean(readLock(path));
    } catch (error) {
      if (error.name === 'EvenkeelError') return false;
      throw error;
    }
  };
  const isValid = (props) => linodeClusterProps.safeParse(props).success;
  const endings = ['', ...PIECES, ...texts(5, 100)];
  const versions = endings
    .flatMap((text) => [`1.34.3${text}`, `1.34.3-${text}`])
    .filter((version) => isValid({ version }) || isPinnable(version));
  const ranges = endings.map((text) => `10.8.0.0/24${text}`).filter((vpcCidr) => isValid({ network: { vpcCidr } }));
  const accepted = [...versions.map((one) => [one, '10.8.0.0/24']), ...ranges.map((one) => ['1.34.3', one])];
  expect(accepted).toContainEqual(['1.34.3-a', '10.8.0.0/24']);

  const script = accepted.map(
    ([version, range]) => `${environment(version, range)}printf '%s\\0' "$VERSION" "$VPC_CIDR"\n`,
  );
  expect(printedBy(script.join(''))).toEqual(accepted.flat());
});
