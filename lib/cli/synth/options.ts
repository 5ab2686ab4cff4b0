import type { Command } from 'commander';

export const DEFAULT_OUTPUT = 'cdktf.out';

export interface SynthOptions {
  readonly out?: string;
  readonly namespace?: string;
  /** False with --no-gates. */
  readonly gates?: boolean;
  readonly adopt?: boolean;
}

/** The arguments of every command that synthesizes first. */
export function withSynthOptions(command: Command): Command {
  return command
    .argument(
      '[path...]',
      'evenkeel.yaml, Kubernetes YAML files and folders, a kustomize folder, - for YAML on standard input, or a folder of .tf files (default: evenkeel.yaml, else the app in cdktf.json)',
    )
    .option('--out <dir>', 'where to write (default: cdktf.out)')
    .option('-n, --namespace <name>', 'for Kubernetes YAML that names none (default: default)')
    .option('--adopt', 'take Kubernetes YAML that is already running into state')
    .option('--no-gates', 'add no step to Kubernetes YAML or HCL, for machines with no Node at apply');
}
