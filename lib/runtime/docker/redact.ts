import type { FleetSecrets } from '../../contracts/fleet';
import { hide, trimmedLines } from '../../util/redact';

/** Messages shorten what they quote, so any run of this many characters of a secret is hidden too. */
const RUN = 16;

/** Hides secrets in what a container or a hook printed. */
export function redact(text: string, { values, registries }: FleetSecrets): string {
  const secrets = [...values.map(({ text }) => text), ...Object.values(registries).map(({ password }) => password)];
  // A live line reaches this as JSON, which escapes quotes and backslashes.
  const lines = secrets
    .map(String)
    .flatMap(linesOf)
    .flatMap((line) => [line, JSON.stringify(line).slice(1, -1)]);
  return hide(text, lines.flatMap(runsOf), '(secret)');
}

function linesOf(secret: string): string[] {
  const lines = trimmedLines(secret);
  // A lone brace of a secret file gives nothing away, and hiding every brace would ruin the log.
  return lines.filter((line) => line.length > (lines.length > 1 ? 3 : 0));
}

function runsOf(line: string): string[] {
  return Array.from({ length: Math.max(1, line.length - RUN + 1) }, (_item, at) => line.slice(at, at + RUN));
}
