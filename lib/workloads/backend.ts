import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { App, LocalBackend, TerraformBackend, TerraformRemoteState, type TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import type { JsonObject } from '../core/json';
import { FINAL_OUTPUT, projectPath } from './project';
import { userJson } from './text';

/** The stack's folder in the finished output. */
function stackFolder(stack: TerraformStack): string {
  const output = (stack.node.tryGetContext(FINAL_OUTPUT) as string | undefined) ?? App.of(stack).outdir;
  return realPath(resolve(output, 'stacks', stack.node.id));
}

/** cdktf's usual state file, by a relative path, so that the project can move. */
export function localBackend(stack: TerraformStack, warn: (message: string) => void): TerraformBackend {
  const state = join(realPath(projectPath(stack)), `terraform.${stack.node.id}.tfstate`);
  const initialised = join(stackFolder(stack), '.terraform', 'terraform.tfstate');
  if (existsSync(initialised) && readFileSync(initialised, 'utf8').includes(JSON.stringify(state))) {
    warn(
      "The state file is the same, but its path is now relative. Run `terraform init -reconfigure` once in the stack's folder.",
    );
  }
  return new LocalBackend(stack, { path: relative(stackFolder(stack), state).replaceAll(sep, '/') });
}

/** Any backend, with its settings as Terraform spells them. */
export class PlainBackend extends TerraformBackend {
  constructor(
    scope: Construct,
    type: string,
    private readonly settings: Record<string, unknown>,
  ) {
    super(scope, 'backend', type);
  }

  protected override synthesizeAttributes(): JsonObject {
    return this.settings as JsonObject;
  }

  getRemoteStateDataSource(scope: Construct, name: string): TerraformRemoteState {
    const state = new PlainRemoteState(scope, name, this.name, { workspace: '${terraform.workspace}' });
    state.addOverride('config', userJson(this.settings));
    return state;
  }
}

class PlainRemoteState extends TerraformRemoteState {}

/** `..` leaves a symbolic link's target, not the link. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
