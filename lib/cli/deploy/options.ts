import type { Command } from 'commander';
import { withSynthOptions, type SynthOptions } from '../synth/options';

export interface DeployOptions extends SynthOptions {
  readonly stack?: readonly string[];
  readonly allow?: readonly string[];
  readonly var?: readonly string[];
  readonly varFile?: readonly string[];
  readonly autoApprove?: boolean;
  readonly tofu?: boolean;
}

const repeated = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** The arguments that `deploy` and `destroy` share. */
export function withDeployOptions(command: Command): Command {
  return withSynthOptions(command)
    .option('--stack <name>', 'only this stack; may be repeated', repeated)
    .option('--var <name=value>', 'set a Terraform variable; may be repeated', repeated)
    .option('--var-file <file>', 'set Terraform variables from a file; may be repeated', repeated)
    .option('-y, --auto-approve', 'do not ask before applying')
    .option('--tofu', 'use OpenTofu (default: EVENKEEL_TERRAFORM, else terraform, else tofu)');
}
