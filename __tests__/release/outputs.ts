// Runs a build of evenkeel on the frozen inputs, as a user would, and collects all that it gives to Terraform and Helm.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseAllDocuments } from 'yaml';

export const FIXTURES = join(__dirname, 'fixtures');

/** Each case has a frozen file of its name. It gives a folder of fixtures/inputs, then the arguments of synth. */
export const CASES = {
  examples: ['examples'],
  typescript: ['typescript'],
  application: ['application'],
  eks: ['eks'],
  linode: ['linode'],
  kubernetes: ['shared', 'k8s'],
  'kubernetes-adopted': ['shared', 'k8s', '--adopt', '--namespace', 'other'],
  hcl: ['hcl', 'infra'],
  'hcl-no-gates': ['hcl', 'infra', '--no-gates'],
};

/** The releases whose post-renderer is run, as the case, the stack and the name of the helm_release. */
const RELEASES = [
  ['application', 'shop', 'blog'],
  ['application', 'charts', 'adopted'],
  ['typescript', 'classes', 'plain'],
];

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

async function node(cwd, args, input = '') {
  const running = promisify(execFile)(process.execPath, args, { cwd });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** Copies the inputs into the empty folder `project`, and installs there the package that is built in `build`. */
export function install(build, project) {
  cpSync(join(FIXTURES, 'inputs'), project, { recursive: true });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(build, join(project, 'node_modules', 'cdktf-evenkeel'));
  for (const peer of ['cdktf', 'constructs', '@cdktf']) {
    symlinkSync(join(build, 'node_modules', peer), join(project, 'node_modules', peer));
  }
}

const outputOf = (project, name) => join(project, CASES[name][0], `${name}.out`);

/** Synthesizes one case, and gives each stack as a map from the name of a file to what it holds. */
export async function synthesize(project, name) {
  const [folder, ...args] = CASES[name];
  const out = outputOf(project, name);
  const program = join(project, 'node_modules', 'cdktf-evenkeel', 'bin', 'evenkeel.js');
  await node(join(project, folder), [program, 'synth', ...args, '--out', `${name}.out`]);
  const { stacks } = JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8'));
  return Object.fromEntries(
    Object.entries<any>(stacks).map(([stack, { workingDirectory, dependencies }]) => {
      const at = join(out, workingDirectory);
      // The report holds synth's messages, whose wording is free to change.
      const files = filesIn(at).filter((file) => file !== 'evenkeel.report.json');
      const contents = files.map((file) => [file, contentOf(file, readFileSync(join(at, file)))]);
      return [stack, { after: dependencies, ...Object.fromEntries(contents) }];
    }),
  );
}

function contentOf(file, bytes) {
  // A step's program changes with every release. Only its name reaches Terraform's state.
  if (/(^|\/)steps\/[^/]+\.cjs$/.test(file)) return 'a program';
  // Terraform takes the key `//` for a comment.
  if (file.endsWith('.tf.json'))
    return JSON.parse(bytes.toString(), (key, value) => (key === '//' ? undefined : value));
  return file.endsWith('.tf') ? bytes.toString() : sha256(bytes);
}

/** Gives what each post-renderer makes of one rendered chart. Their cases must have been synthesized in `project`. */
export async function postRender(project) {
  const chart = readFileSync(join(project, 'shared', 'rendered-chart.yaml'), 'utf8');
  const results = RELEASES.map(async ([name, stack, release]) => {
    const folder = join(outputOf(project, name), 'stacks', stack);
    const { resource } = JSON.parse(readFileSync(join(folder, 'cdk.tf.json'), 'utf8'));
    const { postrender, namespace = 'default' } = resource.helm_release[release];
    const args = new Set<string>(postrender.args.map((argument) => evaluate(argument, namespace)));
    const objects = parseAllDocuments(await node(folder, [...args], chart), { version: '1.1' }).map((one) =>
      one.toJS(),
    );
    const named = objects.filter(Boolean).map((object) => [`${object.kind}/${object.metadata.name}`, object]);
    return [release, Object.fromEntries(named)];
  });
  return Object.fromEntries(await Promise.all(results));
}

/** Stands in for Terraform. The job is a literal, and the arguments that depend on state get fixed values. */
function evaluate(argument, namespace) {
  const [, flag, expression] = /^--([\w-]+)=\$\{([^]*)\}$/.exec(argument) ?? [];
  if (!flag) return argument;
  if (flag === 'job') {
    const job = JSON.parse(expression.slice('jsonencode('.length, -1).replaceAll('" = ', '": '));
    if (typeof job.cluster === 'object') throw new Error('This post-renderer would call a cluster, so it is not run.');
    return `--job=${JSON.stringify(job)}`;
  }
  if (flag !== 'config') return `--${flag}=${sha256(flag)}`;
  const hashed = (kind, name) => ({ kind, metadata: { name, namespace }, data: { a: sha256(name) }, binaryData: {} });
  return `--config=${JSON.stringify([hashed('ConfigMap', 'site'), { ...hashed('Secret', 'db'), revision: sha256('1') }])}`;
}
