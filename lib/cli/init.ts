import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EvenkeelError, messageOf } from '../core/errors';

export interface InitOptions {
  readonly typescript?: boolean;
  readonly dir: string;
}

const IGNORED = ['cdktf.out/', 'node_modules/', '*.tfstate', '*.tfstate.*'];

/** Writes a template's files, or none of them if one is in the way. */
export function init(template: string, { typescript, dir }: InitOptions): void {
  const source = join(__dirname, 'templates', typescript ? `${template}-typescript` : template);
  if (!existsSync(source)) {
    throw new EvenkeelError(`The ${template} project comes as evenkeel.yaml only. Leave out --typescript.`);
  }
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(source, file)).isFile())
    .sort();
  // `synth` would take an evenkeel.yaml before a new TypeScript app.
  const taken = [...new Set([...files, 'evenkeel.yaml'])].map((file) => join(dir, file)).filter(existsSync);
  if (taken.length > 0) {
    throw new EvenkeelError(`Nothing was written, because of ${taken.join(', ')}. Choose an empty folder with --dir.`);
  }

  try {
    cpSync(source, dir, { recursive: true });
    ignoreOutput(join(dir, '.gitignore'));
  } catch (error) {
    throw new EvenkeelError(`Cannot write the project to ${dir}: ${messageOf(error)}`);
  }
  for (const file of [...files, '.gitignore']) console.log(join(dir, file));
  const next = [...(dir === '.' ? [] : [`cd ${dir}`]), ...(typescript ? ['npm install'] : []), 'evenkeel synth'];
  console.error(`\nNext: ${next.join(' && ')}`);
}

/** State holds secrets, so it must stay out of version control from the start. */
function ignoreOutput(file: string): void {
  const present = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const missing = IGNORED.filter((pattern) => !present.split(/\r?\n/).includes(pattern));
  const separator = present === '' || present.endsWith('\n') ? '' : '\n';
  appendFileSync(file, separator + missing.map((pattern) => `${pattern}\n`).join(''));
}
