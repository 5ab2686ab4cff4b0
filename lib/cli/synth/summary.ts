import { REPORT_FILE, type WorkloadReport } from '../../contracts/report';
import type { Note } from '../../util/errors';
import { folded } from '../../util/notes';
import type { SynthesizedStack } from './index';

const MOST_WORKLOADS = 30;

export function printSummary(stacks: readonly SynthesizedStack[]): void {
  for (const { name, path, workloads, notes } of stacks) {
    console.log(`Stack ${name}: ${path}`);
    for (const workload of workloads.slice(0, MOST_WORKLOADS)) console.log(`  ${describe(workload)}`);
    if (workloads.length > MOST_WORKLOADS) console.log(`  and ${workloads.length - MOST_WORKLOADS} more workloads`);
    const lines = noteLines(notes);
    for (const line of lines) console.error(`  ${line}`);
    if (workloads.length > MOST_WORKLOADS || lines.length < notes.length)
      console.error(`  All are listed in ${path}/${REPORT_FILE}.`);
  }
}

export function noteLines(notes: readonly Note[]): string[] {
  return folded(notes).map(({ level, where, message }) => `${level === 'info' ? 'note' : level}: ${where}: ${message}`);
}

function describe({ kind, name, convertedFrom, restartsOn, unresolved }: WorkloadReport): string {
  return [
    `${kind} ${name}${convertedFrom ? ` (was a ${convertedFrom})` : ''}`,
    ...(restartsOn.length > 0 ? [`restarts on ${restartsOn.join(', ')}`] : []),
    ...(unresolved.length > 0 ? [`unresolved: ${unresolved.join(', ')}`] : []),
  ].join('; ');
}
