import type { Command } from 'commander';
import { withStackOptions } from '../deploy/options';
import type { PlanOptions } from '../deploy/plan';
import { formatOption, withReviewOptions } from './review';

export function addPlan(program: Command): void {
  withReviewOptions(withStackOptions(program.command('plan')))
    .description('synth, then plan and review each stack, and apply nothing; exit 2 on downtime')
    .addOption(formatOption())
    .addHelpText('after', '\nExample:\n  evenkeel plan --stack shop --var image=example/web:1.5')
    .action(async (paths: string[], options: PlanOptions) => (await import('../deploy/plan.js')).plan(paths, options));
}
