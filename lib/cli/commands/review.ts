import { Option, type Command } from 'commander';
import type { ReviewOptions } from '../review';

export function addReview(program: Command): void {
  program
    .command('review')
    .description('say what a plan will restart, why, and what would cause downtime; exit 2 on downtime')
    .argument('<plan.json>', 'the output of terraform show -json, or - for standard input')
    .option('--allow <address...>', 'accept downtime at these addresses')
    .addOption(new Option('--format <format>', 'how to print it').choices(['text', 'markdown', 'json']).default('text'))
    .addHelpText(
      'after',
      '\nExample:\n  terraform plan -out=plan.bin && terraform show -json plan.bin | evenkeel review -',
    )
    .action(async (file: string, options: ReviewOptions) => (await import('../review.js')).reviewFile(file, options));
}
