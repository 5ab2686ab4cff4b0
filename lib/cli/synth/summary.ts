import type { WorkloadReport } from '../../contracts/report';
import type { SynthesizedStack } from './index';

export function printSummary(stacks: readonly SynthesizedStack[]): void {
  for (const { name, path, workloads, notes } of stacks) {
    console.log(`Stack ${name}: ${path}`);
    for (const workload of workloads) console.log(`  ${describe(workload)}`);
    for (const { level, where, message } of notes)
      console.error(`  ${level === 'info' ? 'note' : level}: ${where}: ${message}`);
  }
}

function describe({ kind, name, convertedFrom, restartsOn, unresolved }: WorkloadReport): string {
  return [
    `${kind} ${name}${convertedFrom ? ` (was a ${convertedFrom})` : ''}`,
    ...(restartsOn.length > 0 ? [`restarts on ${restartsOn.join(', ')}`] : []),
    ...(unresolved.length > 0 ? [`unresolved: ${unresolved.join(', ')}`] : []),
  ].join('; ');
}
