import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EvenkeelError, messageOf } from '../util/errors';
import { isFolder } from '../util/paths';
import { type CiSystem, PIPELINE_PATHS, pipelineFor } from './ci';
import { projectIn } from './synth/input';

export interface InitOptions {
  readonly typescript?: boolean;
  readonly dir: string;
  readonly ci?: CiSystem;
  readonly runner?: string;
}

const TYPESCRIPT_TEMPLATES = ['web'];
const IGNORED = ['cdktf.out/', 'node_modules/', '*.tfstate', '*.tfstate.*'];

/** With --ci, a project that is already there gets only the workflow. */
export function init(template: string, options: InitOptions): void {
  const { ci, runner, dir } = options;
  if (runner && !ci) throw new EvenkeelError('--runner is for the workflow. Add --ci github or --ci gitlab.');
  if (!ci) return writeProject(template, options);

  const [path, workflow] = [join(dir, PIPELINE_PATHS[ci]), pipelineFor(ci, runner)];
  if (existsSync(path)) throw new EvenkeelError(`Nothing was written, because of ${path}. Remove it first.`);
  if (projectFiles(dir).length === 0) writeProject(template, options);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, workflow);
  console.log(path);
  console.error('Give each stack a remote backend, and set up what the first lines of that file list.');
}

/** Writes a template's files, or none of them if one is in the way. */
function writeProject(template: string, { typescript, dir }: InitOptions): void {
  if (typescript && !TYPESCRIPT_TEMPLATES.includes(template))
    throw new EvenkeelError(`The ${template} project comes as evenkeel.yaml only. Leave out --typescript.`);
  const source = join(__dirname, 'templates', typescript ? `${template}-typescript` : template);
  const files = readdirSync(source).sort();
  // A folder can hold only one project, so an existing one is in the way whatever its file is called.
  const taken = [...new Set([...files.map((file) => join(dir, file)).filter(existsSync), ...projectFiles(dir)])];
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

function projectFiles(dir: string): string[] {
  const project = isFolder(dir) ? projectIn(dir) : undefined;
  return project ? [project.path] : [];
}

/** State holds secrets, so it must stay out of version control from the start. */
function ignoreOutput(file: string): void {
  const present = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const missing = IGNORED.filter((pattern) => !present.split(/\r?\n/).includes(pattern));
  const separator = present === '' || present.endsWith('\n') ? '' : '\n';
  appendFileSync(file, separator + missing.map((pattern) => `${pattern}\n`).join(''));
}
