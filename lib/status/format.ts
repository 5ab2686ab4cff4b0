import type { StackStatus } from '.';

/** A row for each finding, and under them each distinct command that mends something. */
export function formatStatus(stacks: readonly StackStatus[]): string {
  return stacks
    .map(({ name, findings }) => {
      const width = Math.max(...findings.map(({ subject }) => subject.length));
      const rows = findings.map(
        ({ subject, state, detail }) =>
          `  ${state.padEnd(7)}  ${subject.padEnd(width)}  ${detail.replace(/[^\P{Cc}\n]/gu, ' ').replaceAll('\n', '\n    ')}`,
      );
      const fixes = [...new Set(findings.flatMap(({ fix }) => fix ?? []))].map((fix) => `  Run: ${fix}`);
      return [name, ...rows, ...fixes].join('\n');
    })
    .join('\n\n');
}
