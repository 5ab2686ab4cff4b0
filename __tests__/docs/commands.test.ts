import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scripts } from '../../package.json';
import { commandLine } from '../../scripts/command-line';
import { ROOT } from '../support/cli';
import { examples } from '../support/docs';

const COMMAND = /(?:^|\$ |[(|&;] ?|npx )evenkeel ([^\n|&;)#>]+)/gm;
/** These stand for any command, or for the rest of the line. */
const PLACEHOLDER = /COMMAND|…|\[/;

const all = examples();
const shell = all.filter(({ language }) => language === 'sh');
const linesIn = ({ where, language, code }) =>
  Array.from(code.replaceAll('\\\n', '').matchAll(COMMAND), ([, line]) => ({ where, language, line: line.trim() }));

function helpTexts() {
  return commandLine().commands.map((command) => {
    let code = '';
    command.configureOutput({ writeOut: (text) => (code += text) }).outputHelp();
    const [, given = ''] = code.split(/^Examples?:$/m);
    return {
      where: `${command.name()} --help`,
      language: 'sh',
      code: given.replace(/^ +/gm, '').replace(/ {2,}.*/g, ''),
    };
  });
}

/** Parses a command line as the CLI does, and runs nothing. A sentence may name a command without all that it needs. */
function parse(line, language = 'sh') {
  const { program, commands } = commandLine();
  for (const command of commands.filter((one) => one.commands.length === 0)) {
    command.action(() => {});
    if (language !== 'inline') continue;
    command.options.forEach((option) => option.makeOptionMandatory(false));
    command.registeredArguments.forEach((argument) => argument.argOptional());
  }
  const words = line.match(/'[^']*'|"[^"]*"|\S+/g).map((word) => word.replace(/^["']|["']$/g, ''));
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (error.exitCode !== 0) throw error;
  }
}

const lines = [...all, ...helpTexts()].flatMap(linesIn).filter(({ line }) => !PLACEHOLDER.test(line));

test.each(lines)('$where: evenkeel $line', ({ line, language }) => {
  expect(() => parse(line, language)).not.toThrow();
});

test.each([
  ['synthesize', 'unknown command'],
  ['deploy --approve', 'unknown option'],
  ['review plan.json --format html', 'Allowed choices'],
  ['cutover --from a=b', 'required option'],
])('evenkeel %s would not pass', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test.each(shell)('bash can read the example at $where', ({ code }) => {
  expect(spawnSync('bash', ['-n'], { input: code, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

test("the npm scripts and the repository's programs that the manual names exist", () => {
  const named = (pattern) => all.flatMap(({ code }) => Array.from(code.matchAll(pattern), ([, name]) => name));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named(/npm run ([\w:-]+)/g)));
  const programs = named(/(?:^|\s)((?:scripts|bench|__tests__)\/[\w./-]+\.(?:[jt]s|sh))/g);
  expect(programs.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
