// Helm drops a post-renderer's standard error, but stores its comments. So they carry what it has to tell the steps.
import { type Copy } from '../../contracts/copies';
import type { Note } from '../../util/errors';

type Remark = Omit<Note, 'where'>;

export function noteComment({ level, message }: Remark): string {
  return `# evenkeel ${level}: ${message.replace(/[\s\u0085]+/g, ' ')}\n`;
}

export function notesIn(manifest: string): Remark[] {
  const comments = manifest.matchAll(/^# evenkeel (info|warning): (.*)$/gm);
  return Array.from(comments, ([, level, message = '']) => ({ level: level as Note['level'], message }));
}

/** Tells the revision that these inputs gave from those before it. */
export function markInputs(manifest: string, inputs: string): string {
  return `${manifest}${manifest.endsWith('\n') ? '' : '\n'}# evenkeel inputs: ${inputs}\n`;
}

export function inputsIn(manifest: string): string | undefined {
  return /^# evenkeel inputs: (\w+)$/m.exec(manifest)?.[1];
}

/** Lists the copies of config that the manifest's workloads read. It holds names and keys, and no value. */
export function markCopies(manifest: string, copies: readonly Copy[]): string {
  const end = manifest.endsWith('\n') ? '' : '\n';
  return copies.length > 0 ? `${manifest}${end}# evenkeel copies: ${JSON.stringify(copies)}\n` : manifest;
}

export function copiesIn(manifest: string): Copy[] {
  return JSON.parse(/^# evenkeel copies: (.*)$/m.exec(manifest)?.[1] ?? '[]') as Copy[];
}
