import { LocalBackend, type TerraformBackend, type TerraformStack } from 'cdktf';
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { realPath, route } from '../util/paths';
import { projectPath, stackFolder } from './project';

const REINITIALISE = "`terraform init -reconfigure` once in the stack's folder";

/**
 * Keeps state beside the project, since people delete the output, and by relative paths, so that the project can move.
 * The default workspace has cdktf's usual file.
 */
export function localBackend(
  stack: TerraformStack,
  settings: Readonly<Record<string, unknown>>,
  warn: (message: string) => void,
): TerraformBackend {
  const [project, folder] = [realPath(projectPath(stack)), stackFolder(stack)];
  const place = (given: unknown, ending: string): string => {
    if (typeof given === 'string' && isAbsolute(given)) return given;
    const ours = resolve(project, String(given ?? `terraform.${stack.node.id}.${ending}`));
    const terraforms = resolve(folder, String(given ?? `terraform.${ending}`));
    const inOutput = existsSync(terraforms) && !existsSync(ours);
    if (inOutput) {
      const [from, to] = [terraforms, ours].map((path) => relative(project, path));
      warn(`State in ${from} is lost if the output is deleted. Move it to ${to}, synth, and run ${REINITIALISE}.`);
    }
    return route(folder, inOutput ? terraforms : ours);
  };

  const path = place(settings.path, 'tfstate');
  const initialised = join(folder, '.terraform', 'terraform.tfstate');
  const absolute = JSON.stringify(resolve(folder, path));
  if (!isAbsolute(path) && existsSync(initialised) && readFileSync(initialised, 'utf8').includes(absolute)) {
    warn(`The state file is the same, but its path is now relative. Run ${REINITIALISE}.`);
  }
  return new LocalBackend(stack, { path, workspaceDir: place(settings.workspace_dir, 'tfstate.d') });
}
