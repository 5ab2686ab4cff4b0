import { type Command, Option } from 'commander';
import type { JobOptions } from '../ci/jobs';
import { withStackOptions } from '../deploy/options';
import { withReviewOptions } from './review';

export function addCi(program: Command): void {
  const ci = program
    .command('ci')
    .description('the jobs of the pipeline that init --ci writes')
    .addHelpText('after', '\nExample:\n  evenkeel ci apply --stage staging');
  const addJob = (name: string) =>
    withReviewOptions(withStackOptions(ci.command(name))).addOption(
      new Option('--stage <stage>', "only this stage's stacks").choices(['staging', 'production']),
    );

  addJob('plan')
    .description('plan and review with credentials that only read, and comment on the pull request; exit 2 on downtime')
    .option('--save <file>', 'list the changes here, for apply --approved')
    .addHelpText('after', '\nExample:\n  evenkeel ci plan --stage production --save approved.json')
    .action(async (paths: string[], options: JobOptions) => (await import('../ci/jobs.js')).planJob(paths, options));

  addJob('apply')
    .description('plan again, review and apply; exit 2 on downtime')
    .option('--approved <file>', 'refuse any change that plan --save did not list here')
    .addHelpText('after', '\nExample:\n  evenkeel ci apply --stage production --approved approved.json')
    .action(async (paths: string[], options: JobOptions) => (await import('../ci/jobs.js')).applyJob(paths, options));
}
