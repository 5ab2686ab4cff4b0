// A program that was written for the release must work with today's code. Another test keeps evenkeel.api.txt current.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli';
import { breaks } from './api-breaks';
import { FIXTURES } from './outputs';

const RELEASED = readFileSync(join(FIXTURES, 'frozen', 'api.txt'), 'utf8');

test("nothing in the release's API has gone or narrowed", () => {
  expect(breaks(RELEASED, readFileSync(join(ROOT, 'evenkeel.api.txt'), 'utf8'))).toEqual([]);
});

/** Gives the report with the first match of `from` replaced. */
function edited(from, to, report = RELEASED) {
  const result = report.replace(from, to);
  expect(result).not.toBe(report);
  return result;
}

test.each([
  ['fingerprintOf is gone from cdktf-evenkeel', /function fingerprintOf.*\n\n/, ''],
  ['DockerFleet is gone from cdktf-evenkeel/docker', '# cdktf-evenkeel/docker', '# cdktf-evenkeel/fleet'],
  ['Chart is now only a type', 'class Chart', 'type class Chart'],
  ['Chart no longer extends Construct', 'class Chart extends Construct', 'class Chart'],
  ['ChartProps.owner is now required', '  chart: string', '  chart: string\n  owner: string'],
  ['ChartProps.adopt is now required', 'adopt?:', 'adopt:'],
  ['ChartProps.adopt no longer takes false', 'adopt?: boolean', 'adopt?: true'],
  ['ChartProps.after[] no longer takes string', 'Array<IConstruct | string>', 'Array<IConstruct>'],
  ['ChartProps.chart no longer takes string', 'chart: string', 'chart: "blog"'],
  ['ChartProps.release.* no longer takes unknown', 'Record<string, unknown>', 'Record<string, string>'],
  ['RolloutSettings.alsoRestartOn no longer takes ReadonlyArray', 'On?: ReadonlyArray', 'On?: Array'],
  ['WorkloadProps.rollout.convertPods is gone', '    convertPods?: boolean\n', ''],
  ['Config.constructor(props) is now required', 'props?: ConfigProps', 'props: ConfigProps'],
  ['Component.endpoint(options) is gone', ', options?: EndpointOptions', ''],
  ['Component.endpoint() may now be undefined', 'EndpointOptions): string', 'EndpointOptions): string | undefined'],
  ['Workload.deployment is now optional', 'deployment: PlainResource', 'deployment?: PlainResource'],
  ['Problem.where is now optional', 'message: string; where:', 'message: string; where?:'],
  ['evenkeel pin is gone', 'evenkeel pin', 'evenkeel lock'],
  ['evenkeel deploy -y is gone', '-y, --auto-approve', '--auto-approve'],
  ['evenkeel deploy --tofu now needs a value', '--tofu', '--tofu <path>'],
  ['evenkeel deploy argument 1 no longer takes several values', '[path...]', '[path]'],
  ['evenkeel cutover --dry-run is now required', '--dry-run', '--dry-run required'],
  ['evenkeel cutover --deregister-seconds no longer defaults to 30', ' default 30', ''],
  ['evenkeel cutover --drain-seconds no longer defaults to 5', ' default 5', ' default 6'],
  ['evenkeel review --format no longer takes markdown', 'text, markdown, json', 'text, json'],
])('the comparison finds that %s', (message, from, to) => {
  expect(breaks(RELEASED, edited(from, to))).toContain(message);
});

test.each([
  ['a new optional prop', '  chart: string', '  chart: string\n  owner?: string'],
  ['a new member of a class', '  release: PlainResource', '  release: PlainResource\n  status(): string'],
  ['a required prop made optional', '  chart: string', '  chart?: string'],
  ['a wider input', 'chart: string', 'chart: Array<string> | string'],
  ['a list that may be read-only', 'valuesFiles?: Array', 'valuesFiles?: ReadonlyArray'],
  ['a narrower output', 'autoscaler?: PlainResource', 'autoscaler: PlainResource'],
  ['a renamed parameter', 'given: HealthCheckProps', 'props: HealthCheckProps'],
  ['a new optional parameter', 'file: string)', 'file: string, options?: { strict?: boolean })'],
  ['a new flag', '  --tofu', '  --tofu\n  -q, --quiet'],
  ['a new choice', 'text, markdown, json', 'html, text, markdown, json'],
  ['a name in place of a reference', 'rollout?: (as ComponentDefinition.rollout)', 'rollout?: RolloutSettings'],
  ['a shape in place of a name', 'options?: EndpointOptions', 'options?: { by?: "name" | "ip" }'],
])('the comparison accepts %s', (_what, from, to) => {
  expect(breaks(RELEASED, edited(from, to))).toEqual([]);
});

test('the comparison looks through a new name for a shape', () => {
  const named = edited('tcp?: { port: number }', 'tcp?: TcpCheck');
  const declaring = (shape) => edited('type Note =', `type TcpCheck = ${shape}\n\ntype Note =`, named);
  expect(breaks(RELEASED, declaring('{ port: number }'))).toEqual([]);
  expect(breaks(RELEASED, declaring('{ port: 80 }'))).toContain('CheckProps.tcp.port no longer takes number');
});
