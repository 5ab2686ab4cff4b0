import { TerraformResource, type TerraformMetaArguments } from 'cdktf';
import type { Construct } from 'constructs';
import type { JsonObject } from '../core/json';

export interface PlainResourceProps extends TerraformMetaArguments {
  readonly type: string;
  /** The name in the resource's address. State depends on it, so it is never left to cdktf's hashing. */
  readonly name: string;
  /** Terraform JSON: the provider's own spelling, with text already escaped. */
  readonly attributes: JsonObject;
}

/** A resource written as plain attributes, which synthesizes far faster than a provider's class. */
export class PlainResource extends TerraformResource {
  readonly attributes: JsonObject;
  /** As `depends_on` and a step's `covers` spell it. */
  readonly address: string;

  constructor(scope: Construct, id: string, { type, name, attributes, ...meta }: PlainResourceProps) {
    super(scope, id, { terraformResourceType: type, ...meta });
    this.overrideLogicalId(name);
    this.attributes = attributes;
    this.address = `${type}.${name}`;
  }

  protected override synthesizeAttributes(): JsonObject {
    return this.attributes;
  }
}
