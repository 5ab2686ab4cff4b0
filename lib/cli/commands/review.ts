import { Option, type Command } from 'commander';
import type { ReviewOptions } from '../review';

/** The options of every command that reviews a plan. */
export function withReviewOptions(command: Command): Command {
  return command
    .option('--allow <address...>', 'accept downtime at these addresses')
    .option('--steps', "list and count evenkeel's own steps too");
}

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print it').choices(['text', 'markdown', 'json']).default('text');
}

export function addReview(program: Command): void {
  withReviewOptions(program.command('review'))
    .description('say what a plan will restart, why, and what would cause downtime; exit 2 on downtime')
    .argument('<plan.json>', 'the output of terraform show -json, or - for standard input')
    .addOption(formatOption())
    .addHelpText(
      'after',
      '\nExample:\n  terraform plan -out=plan.bin && terraform show -json plan.bin | evenkeel review -',
    )
    .action(async (file: string, options: ReviewOptions) => (await import('../review.js')).reviewFile(file, options));
}
