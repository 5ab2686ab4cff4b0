import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import type { Module } from '../formats/hcl/module';
import type { Note } from '../util/errors';
import { blocksOf } from '../util/json';
import { route } from '../util/paths';
import { shownPath } from '../util/text-file';
import type { Mirror } from './mirror';

/** This name makes the file an override file, and one that Terraform loads after the user's own. */
const BACKEND_FILE = 'zz_evenkeel_override.tf.json';

/** Points the mirror at the original's local state. A remote backend needs nothing. */
export function shareState(root: Module, mirror: Mirror, notes: Note[]): void {
  const [settings = {}] = blocksOf(root.definitions.get('terraform')?.body);
  const [backend] = blocksOf(settings.backend);
  if (!settings.cloud && (!backend || backend.local)) {
    const [{ path = 'terraform.tfstate', workspace_dir = 'terraform.tfstate.d' } = {}] = blocksOf(backend?.local);
    const follow = (to: string) => (isAbsolute(to) ? to : route(mirror.folder, resolve(mirror.root, to)));
    const local = { path: follow(String(path)), workspace_dir: follow(String(workspace_dir)) };
    mirror.replace(
      join(mirror.root, BACKEND_FILE),
      `${JSON.stringify({ terraform: { backend: { local } } }, null, 2)}\n`,
    );
  }

  const workspace = selectedWorkspace(mirror.root);
  if (workspace !== 'default' && workspace !== selectedWorkspace(mirror.folder)) {
    notes.push({
      level: 'warning',
      where: shownPath(mirror.root),
      message: `The workspace "${workspace}" is selected here but not in the mirror. Run terraform workspace select ${workspace} there, or set TF_WORKSPACE.`,
    });
  }
}

function selectedWorkspace(folder: string): string {
  const file = join(folder, '.terraform', 'environment');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : 'default';
}
