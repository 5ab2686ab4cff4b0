import { TerraformBackend, TerraformRemoteState } from 'cdktf';
import type { Construct } from 'constructs';
import type { JsonObject } from '../util/json';
import { userJson } from './text';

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
