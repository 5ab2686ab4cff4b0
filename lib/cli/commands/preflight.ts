import { InvalidArgumentError, type Command } from 'commander';

interface Options {
  readonly to?: string;
  readonly region?: string;
  readonly profile?: string;
  readonly assumeRoleArn?: string;
  readonly json?: boolean;
}

export function addPreflight(program: Command): void {
  program
    .command('preflight')
    .description('report all that stands between any EKS cluster and its next version; it changes nothing')
    .argument('<cluster>', "the cluster's name in AWS")
    .option('--to <version>', 'the Kubernetes version (default: the next one)', minorVersion)
    .option('--region <name>', 'the AWS region (default: as for the AWS CLI)')
    .option('--profile <name>', 'a profile of the AWS configuration files')
    .option('--assume-role-arn <arn>', 'a role to assume')
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nIt exits with 2 if something is in the way.\n\nExample:\n  evenkeel preflight prod --region us-east-1',
    )
    .action(async (cluster: string, { to, region, profile, assumeRoleArn, json }: Options) => {
      const { printPreflight } = await import('../eks-preflight.js');
      await printPreflight({ region, profile, assume_role: [{ role_arn: assumeRoleArn }] }, cluster, to, json);
    });
}

export function minorVersion(text: string): string {
  if (!/^1\.\d+$/.test(text)) throw new InvalidArgumentError('Give a minor version, such as 1.34.');
  return text;
}
