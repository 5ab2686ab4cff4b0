import { TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import type { JsonObject } from '../core/json';

/** A provider with a version range. It spares loading the generated bindings. */
export class PlainProvider extends TerraformProvider {
  constructor(
    scope: Construct,
    id: string,
    [type, versions]: readonly [type: string, versions: string],
    private readonly settings: JsonObject,
  ) {
    super(scope, id, {
      terraformResourceType: type,
      terraformProviderSource: `hashicorp/${type}`,
      terraformGeneratorMetadata: { providerName: type, providerVersionConstraint: versions },
    });
  }

  override get alias(): string | undefined {
    return this.settings.alias as string | undefined;
  }

  protected override synthesizeAttributes(): JsonObject {
    return this.settings;
  }
}
