// What it costs the CLI to refuse input that is past a limit, or is as large as is allowed and wrong at its very end.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from '../__tests__/lab/process';
import { LIMITS } from '../lib/util/limits';
import type { Row } from './measure';

const CLI = join(__dirname, '..', 'bin', 'evenkeel.js');
const REPORT_USAGE =
  "process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));";

const stackWith = (body: string) => `version: 1\nstacks:\n  main:\n    ${body}\n`;

/** For each kind of input: its file, the command that reads it, and what else must be there. */
const INPUTS = {
  'evenkeel.yaml': { file: 'evenkeel.yaml', command: ['synth'], beside: {} },
  'Kubernetes YAML': { file: 'app.yaml', command: ['synth', 'app.yaml'], beside: {} },
  'Kubernetes JSON': { file: 'app.json', command: ['synth', 'app.json'], beside: {} },
  'env file': {
    file: 'app.env',
    command: ['synth'],
    beside: { 'evenkeel.yaml': stackWith('configs: { app: { envFiles: [app.env] } }') },
  },
  HCL: { file: 'main.tf', command: ['synth', '.'], beside: {} },
  'Terraform JSON': { file: 'main.tf.json', command: ['synth', '.'], beside: {} },
  plan: { file: 'plan.json', command: ['review', 'plan.json'], beside: {} },
  'piped plan': { file: 'stdin', command: ['review', '-'], beside: {} },
  'lock file': {
    file: 'evenkeel.lock.json',
    command: ['synth'],
    beside: { 'evenkeel.yaml': stackWith('linodeClusters: { demo: {} }') },
  },
};

type Case = [input: keyof typeof INPUTS, fault: string, text: () => string, refusal: RegExp];

/** `head`, then as many pieces as leave room for `tail`. */
function filled(bytes: number, head: string, piece: (index: number) => string, tail: string): string {
  const pieces = [head];
  for (let room = bytes - head.length - tail.length, next; (room -= (next = piece(pieces.length)).length) >= 0;) {
    pieces.push(next);
  }
  return pieces.join('') + tail;
}

const nested = (open = '[', close = ']') => `${open.repeat(100_000)}1${close.repeat(100_000)}`;
const aliases = () =>
  `x-0: &a0 x\n${Array.from({ length: 20 }, (_, n) => `x-${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`)}]\n`).join('')}`;
const workload = (n: number) => `      web-${n}: { image: example/web, port: 8080, env: { A: b } }\n`;
const service = (n: number) =>
  `---\napiVersion: v1\nkind: Service\nmetadata:\n  name: web-${n}\nspec:\n  selector:\n    app: web\n  ports:\n    - port: 80\n`;
const serviceJson = (n: number) => `{"apiVersion":"v1","kind":"Service","metadata":{"name":"web-${n}"}},\n`;
const change = (n: number, after = '{"input":{"name":"web","ports":[80,443]}}') =>
  `{"address":"terraform_data.r${n}","type":"terraform_data","change":{"actions":["create"],"after":${after},"after_sensitive":true}},`;
const pins = (n: number) => `"c${n}":{"cloud":"linode","version":"1.34.1","addons":{},"pools":{}},`;

const PLAN = '{"format_version":"1.2","resource_changes":[';
const LOCK = '{"version":1,"clusters":{';
const LIST = '{"apiVersion":"v1","kind":"List","items":[';
const WORKLOADS = stackWith('workloads:');
const [LARGE, DEEP, ALIASES] = [/the limit is/, /nested more than/, /aliases that expand/];
const { fileBytes, planBytes, envFileBytes, envFileKeys, lockBytes } = LIMITS;
const over = (bytes: number) => () => ' '.repeat(bytes + 1);
const times = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, n) => piece(n)).join('');
const deepPlan = () => `${PLAN}${change(0, `{"input":${nested()}}`)}{}]}`;

const CASES: Case[] = [
  ['evenkeel.yaml', 'too large', over(fileBytes), LARGE],
  ['evenkeel.yaml', 'full size, wrong at the end', () => filled(fileBytes, WORKLOADS, workload, '['), LARGE],
  [
    'evenkeel.yaml',
    '1,000 workloads, all wrong',
    () => WORKLOADS + times(1000, workload).replaceAll('port', 'prot'),
    /more mistakes/,
  ],
  ['evenkeel.yaml', 'nested', nested, DEEP],
  ['evenkeel.yaml', 'aliases', aliases, ALIASES],
  ['Kubernetes YAML', 'too large', over(fileBytes), LARGE],
  ['Kubernetes YAML', 'full size, wrong at the end', () => filled(fileBytes, '', service, '['), LARGE],
  [
    'Kubernetes YAML',
    'most tokens, wrong at the end',
    () => `${times(LIMITS.yamlTokens / 60, service)}---\nkind: [`,
    /not valid YAML/,
  ],
  ['Kubernetes YAML', 'just too many tokens', () => times(LIMITS.yamlTokens / 55, service), LARGE],
  ['Kubernetes YAML', 'stray brackets', () => ']'.repeat(LIMITS.yamlTokens / 2), /not valid YAML/],
  ['Kubernetes YAML', 'nested', () => nested('- ', ''), DEEP],
  ['Kubernetes YAML', 'aliases', aliases, ALIASES],
  ['Kubernetes JSON', 'full size, wrong at the end', () => filled(fileBytes, LIST, serviceJson, '{}]}'), LARGE],
  ['Kubernetes JSON', 'just too many tokens', () => LIST + times(LIMITS.yamlTokens / 19, serviceJson), LARGE],
  ['Kubernetes JSON', 'nested', nested, DEEP],
  ['env file', 'too large', over(envFileBytes), LARGE],
  ['env file', 'too many keys', () => filled(envFileBytes, '', () => 'K=v\n', ''), LARGE],
  [
    'env file',
    'full size, wrong at the end',
    () =>
      filled(
        envFileBytes,
        times(envFileKeys - 1, (n) => `K${n}=v\n`),
        () => '#\n',
        '!',
      ),
    /is not KEY=value/,
  ],
  ['env file', 'a quote that never closes', () => filled(envFileBytes, 'A="', () => '\\"\n', ''), /never closed/],
  ['HCL', 'too large', over(LIMITS.hclBytes), LARGE],
  ['HCL', 'nested', () => `locals {\n  a = ${nested()}\n}\n`, DEEP],
  ['HCL', 'nested templates', () => `locals {\n  a = ${nested('"${', '}"')}\n}\n`, DEEP],
  ['Terraform JSON', 'nested', () => `{"locals":{"a":${nested()}}}`, DEEP],
  ['plan', 'too large', over(planBytes), LARGE],
  ['plan', 'full size, cut short', () => filled(planBytes, PLAN, change, ''), /stops in the middle/],
  ['plan', 'nested', deepPlan, DEEP],
  ['plan', '180 MB of empty objects', () => `${PLAN}${'{},'.repeat(60_000_000)}{}]}`, LARGE],
  ['piped plan', 'too large', over(planBytes), LARGE],
  ['lock file', 'too large', over(lockBytes), LARGE],
  ['lock file', 'full size, wrong at the end', () => filled(lockBytes, LOCK, pins, '"z":{}}}'), /clusters\.z/],
  ['lock file', 'nested', nested, /expected object/],
];

const nameOf = ([input, fault]: Case) => `${input}, ${fault}`;

function measure(one: Case) {
  const [input, , text, refusal] = one;
  const { file, command, beside } = INPUTS[input];
  const cwd = mkdtempSync(join(tmpdir(), 'evenkeel-limits-'));
  try {
    const files = { stdin: '', ...beside, [file]: text(), 'usage.cjs': REPORT_USAGE };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    // Through a shell, since a direct child's peak memory starts from that of this process.
    const pipeline = ['-c', 'cat stdin | "$@"', 'sh', process.execPath, '-r', './usage.cjs', CLI, ...command];
    const began = performance.now();
    const { status, stderr, output } = spawnSync('sh', pipeline, {
      cwd,
      stdio: Array(4).fill('pipe'),
      encoding: 'utf8',
    });
    const seconds = (performance.now() - began) / 1000;
    if (status !== 1 || !stderr.startsWith('Error: ') || !refusal.test(stderr)) {
      throw new Error(`${nameOf(one)}: expected ${refusal}, and got exit code ${status} with: ${stderr.slice(0, 300)}`);
    }
    const { maxRSS } = JSON.parse(String(output[3]));
    return { name: nameOf(one), seconds, megabytes: maxRSS / 1024 };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The worst of the cases. It throws if one is not refused for the reason that it was written to have. */
export async function limits(): Promise<Row[]> {
  const isPast = ([, , , refusal]: Case) => [LARGE, DEEP, ALIASES].includes(refusal);
  const [past, within] = [CASES.filter(isPast).map(measure), CASES.filter((one) => !isPast(one)).map(measure)];
  const worst = (runs: typeof past, key: 'seconds' | 'megabytes') => runs.reduce((a, b) => (b[key] > a[key] ? b : a));
  const [slowest, largest, late] = [worst(past, 'seconds'), worst(past, 'megabytes'), worst(within, 'seconds')];
  report(`slowest fault within the limits (${late.name}): ${late.seconds.toFixed(1)} s`);
  return [
    { work: `slowest of ${past.length} past a limit (${slowest.name})`, unit: 's', ours: slowest.seconds, target: 2 },
    { work: `largest of them (${largest.name})`, unit: 'MB', ours: largest.megabytes, target: 500 },
  ];
}
