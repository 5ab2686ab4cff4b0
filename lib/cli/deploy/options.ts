import type { Command } from 'commander';
import type { Variables } from '../../runtime/terraform';
import { type SynthOptions, withSynthOptions } from '../synth/options';

export interface StackOptions extends SynthOptions, Variables {
  readonly stack?: readonly string[];
  readonly tofu?: boolean;
}

const repeated = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** The arguments of every command that synthesizes, and then runs Terraform in each stack. */
export function withStackOptions(command: Command): Command {
  return withSynthOptions(command)
    .option('--stack <name>', 'only this stack; may be repeated', repeated)
    .option('--var <name=value>', 'set a Terraform variable; may be repeated', repeated)
    .option('--var-file <file>', 'set Terraform variables from a file; may be repeated', repeated)
    .option('--tofu', 'use OpenTofu (default: EVENKEEL_TERRAFORM, else terraform, else tofu)');
}
