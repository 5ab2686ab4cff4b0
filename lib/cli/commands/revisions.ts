import type { Command } from 'commander';
import type { Scope } from '../revisions/find';

function withScope(command: Command): Command {
  return command
    .argument('[workload]', 'its name, or KIND/NAME')
    .option('--stack <name>', 'only this stack')
    .option('--out <dir>', 'where the project was synthesized (default: cdktf.out)')
    .option('-n, --namespace <name>', "look in this namespace of kubectl's cluster, with no project or state");
}

export function addHistory(program: Command): void {
  withScope(program.command('history'))
    .description("list each workload's revisions, with their image, what changed and how they ended")
    .option('--json', 'print them as JSON')
    .addHelpText('after', '\nExample:\n  evenkeel history web')
    .action(async (workload: string | undefined, options: Scope & { json?: boolean }) => {
      const { findWorkloads } = await import('../revisions/find.js');
      const { formatHistory, historyOf } = await import('../revisions/history.js');
      const workloads = [];
      for (const found of await findWorkloads(workload, options)) workloads.push(await historyOf(found));
      console.log(options.json ? JSON.stringify({ workloads }, null, 2) : workloads.map(formatHistory).join('\n\n'));
    });
}

export function addUndo(program: Command): void {
  withScope(program.command('undo'))
    .description('take a workload back to its last good revision at once, and say what to revert in the code')
    .option('--to <revision>', 'go to this revision, as history numbers it')
    .addHelpText('after', '\nExample:\n  evenkeel undo web')
    .action(async (workload: string | undefined, options: Scope & { to?: string }) => {
      const { findWorkloads } = await import('../revisions/find.js');
      const { undo } = await import('../revisions/undo.js');
      const { recovered, report } = await undo(await findWorkloads(workload, options), options.to);
      console.log(report.join('\n'));
      if (!recovered) process.exitCode = 1;
    });
}
