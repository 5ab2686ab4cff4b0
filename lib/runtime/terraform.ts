import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { EvenkeelError } from '../util/errors';

const PROGRAMS = ['terraform', 'tofu'];

export interface TerraformOptions {
  /** Its standard input. */
  readonly input?: string;
  /** Gives it the terminal: all its output goes to our stderr as it comes, and it may ask questions. */
  readonly attached?: boolean;
}

/** What `--var` and `--var-file` give. */
export interface Variables {
  readonly var?: readonly string[];
  readonly varFile?: readonly string[];
}

/** The same as Terraform's flags, for use in any folder. */
export function variableFlags({ var: values = [], varFile = [] }: Variables): string[] {
  return [...varFile.map((file) => `-var-file=${resolve(file)}`), ...values.map((value) => `-var=${value}`)];
}

/** Terraform or OpenTofu in one stack's folder. */
export class Terraform {
  /** EVENKEEL_TERRAFORM if that is set. Else terraform, or tofu once terraform has turned out to be missing. */
  program = process.env.EVENKEEL_TERRAFORM || 'terraform';

  constructor(readonly folder: string) {}

  /** Lends `use` a path for a saved plan. A plan holds secrets, so only this user can read its folder. */
  async withPlanFile<Result>(use: (file: string) => Promise<Result>): Promise<Result> {
    const parent = resolve(this.folder, '.terraform');
    mkdirSync(parent, { recursive: true });
    const folder = mkdtempSync(join(parent, 'evenkeel-plan-'));
    try {
      return await use(join(folder, 'plan.bin'));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Gives the standard output of a command that must succeed. */
  async run(args: readonly string[], { input = '', attached }: TerraformOptions = {}): Promise<string> {
    const child = spawn(this.program, args, { cwd: this.folder, stdio: attached ? ['inherit', 2, 2] : 'pipe' });
    try {
      await once(child, 'spawn');
    } catch (error) {
      const chosen = process.env.EVENKEEL_TERRAFORM;
      const next = chosen ? undefined : PROGRAMS[PROGRAMS.indexOf(this.program) + 1];
      if (!next) {
        const cause = (error as NodeJS.ErrnoException).code;
        throw new EvenkeelError(
          `Cannot run ${chosen || PROGRAMS.join(' or ')} (${cause}). Install one, or name it in EVENKEEL_TERRAFORM.`,
        );
      }
      this.program = next;
      return this.run(args, { input, attached });
    }

    child.stdin?.on('error', () => {}).end(input);
    const outputs = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ''));
    const [[code], stdout = '', stderr = ''] = await Promise.all([once(child, 'close'), ...outputs]);
    if (code === 0) return stdout;
    throw new EvenkeelError(`${this.program} ${args[0]} failed in ${this.folder}.\n${stderr.trim()}`.trim());
  }
}
