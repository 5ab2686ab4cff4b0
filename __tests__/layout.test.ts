import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import layout from '../scripts/layout-rule';
import { ROOT } from './support/cli';

/** What the layout rule says of a file of lib/ with one more line. */
function complaints(file, line) {
  const path = join(ROOT, 'lib', file);
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser },
    plugins: { evenkeel: { rules: { layout } } },
    rules: { 'evenkeel/layout': 'error' },
  };
  const text = `${readFileSync(path, 'utf8')}\n${line}`;
  return new Linter({ cwd: ROOT }).verify(text, config, path).map(({ message }) => message);
}

test.each([
  ['util/hash.ts', "import '../terraform/template';", 'util/ may not import from terraform/.'],
  ['passes/index.ts', "import type { App } from 'cdktf';", 'passes/ may not load cdktf.'],
  ['cdk/late.ts', "require('node:https');", 'cdk/ may not load node:https.'],
  ['steps/gate.ts', "void import('../cdk/late.js');", 'steps/ may not import from cdk/.'],
  ['terraform/template.ts', "import './references';", expect.stringContaining('closes a cycle')],
])('the linter refuses this in %s: %s', (file, line, message) => {
  expect(complaints(file, '')).toEqual([]);
  expect(complaints(file, line)).toEqual([message]);
});
