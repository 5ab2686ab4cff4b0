// The API report and the manual's TypeScript share one compiler program, which is most of their cost.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { apiReport } from '../../scripts/api-report';
import { compile, ROOT } from '../../scripts/compiler';
import { examples } from '../support/docs';

/** What a fragment may use without declaring it. A block that makes its own App is whole, and gets none of this. */
const GIVEN = {
  stack: 'evenkeel.RolloutStack',
  Component: 'typeof evenkeel.Component',
  HealthCheck: 'typeof evenkeel.HealthCheck',
  fileServer: 'evenkeel.ComponentDefinition',
  client: 'evenkeel.ComponentDefinition',
  server: 'cdktf.TerraformResource & { publicIp: string }',
  hostKey: 'string',
  Route53Record: 'typeof route53.Route53Record',
  record: 'route53.Route53RecordConfig',
};
const GIVEN_IMPORTS = `
import type * as route53 from '@cdktf/provider-aws/lib/route53-record';
import type * as cdktf from 'cdktf';
import type * as evenkeel from 'cdktf-evenkeel';
`;

function sourceOf(code) {
  if (code.includes('new App(')) return code;
  const missing = Object.entries(GIVEN).filter(([name]) => !new RegExp(`(const|import .*) ${name}\\b`).test(code));
  return code + GIVEN_IMPORTS + missing.map(([name, type]) => `declare const ${name}: ${type};\n`).join('');
}

const blocks = examples().filter(({ language }) => language === 'ts' || language === 'typescript');
const MISTAKE = { where: 'mistake', code: "new HealthCheck(stack, 'ready', { guards: [], timeoutSecond: 5 });" };
const fileOf = ({ where }) => join(ROOT, 'lib', `${where.replace(/\W/g, '-')}.ts`);
const program = compile(Object.fromEntries([...blocks, MISTAKE].map((block) => [fileOf(block), sourceOf(block.code)])));

function errorsIn(block) {
  const file = program.getSourceFile(fileOf(block));
  const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test.each(blocks)('the example at $where compiles', (block) => {
  expect(errorsIn(block)).toEqual([]);
});

test('an example with a misspelt prop would not', () => {
  expect(errorsIn(MISTAKE)).toEqual([expect.stringContaining("Did you mean to write 'timeoutSeconds'")]);
});

test('the public API is as evenkeel.api.txt says. If the change is meant: npm run generate', () => {
  expect(apiReport(program)).toBe(readFileSync(join(ROOT, 'evenkeel.api.txt'), 'utf8'));
});
