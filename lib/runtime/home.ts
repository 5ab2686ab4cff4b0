import { homedir } from 'node:os';

/** The providers take a path that starts with `~`. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}
