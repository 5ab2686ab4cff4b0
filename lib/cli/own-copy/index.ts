import { delimiter } from 'node:path';

/**
 * A NODE_PATH that offers this copy of evenkeel and its peers, so that a new project runs before `npm install`.
 * Node looks there last, so a project's own packages always win.
 */
export function ownCopyPath(): string {
  return [process.env.NODE_PATH, __dirname, ...module.paths].filter(Boolean).join(delimiter);
}
