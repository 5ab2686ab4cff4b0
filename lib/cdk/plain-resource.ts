import { type TerraformMetaArguments, TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { refuse } from '../util/errors';
import type { JsonObject } from '../util/json';
import { Declarations } from './declarations';
import { unlessSetAside } from './literal-resources';
import { placeOf } from './project';

export interface PlainResourceProps extends TerraformMetaArguments {
  readonly type: string;
  /** The name in the resource's address. State depends on it, so it is never left to cdktf's hashing. */
  readonly name: string;
  /** Terraform JSON: the provider's own spelling, with text already escaped. */
  readonly attributes: JsonObject;
  /** Where messages say that it came from. @default the place of its scope */
  readonly origin?: string;
}

/** A resource written as plain attributes, which synthesizes far faster than a provider's class. */
export class PlainResource extends TerraformResource {
  readonly attributes: JsonObject;
  /** As `depends_on` and a step's `covers` spell it. */
  readonly address: string;
  private readonly givenOrigin?: string;

  constructor(scope: Construct, id: string, { type, name, attributes, origin, ...meta }: PlainResourceProps) {
    super(scope, id, { terraformResourceType: type, ...meta });
    this.overrideLogicalId(name);
    this.attributes = attributes;
    this.givenOrigin = origin;
    this.address = `${type}.${name}`;

    // cdktf would merge two resources with one address, in silence.
    const taken = Declarations.of(this.cdktfStack).resources;
    const other = taken.get(this.address);
    if (other) refuse(this.origin, `${this.address} is also declared by ${other.origin}. Rename one of them.`);
    taken.set(this.address, this);
  }

  /** Where messages say that it came from. */
  get origin(): string {
    return this.givenOrigin ?? placeOf(this.node.scope ?? this);
  }

  override toTerraform(): ReturnType<TerraformResource['toTerraform']> {
    return unlessSetAside(super.toTerraform());
  }

  /** cdktf searches this for tokens too, even where it is all unset. */
  override toMetadata(): ReturnType<TerraformResource['toMetadata']> {
    const metadata = super.toMetadata() as object;
    return Object.values(metadata).some(Boolean) ? metadata : {};
  }

  /** cdktf respells each of these names at every walk, even those that are unset. */
  override get terraformMetaArguments(): Record<string, unknown> {
    return Object.fromEntries(Object.entries(super.terraformMetaArguments).filter(([, value]) => value !== undefined));
  }

  protected override synthesizeAttributes(): JsonObject {
    return this.attributes;
  }
}
