import { Lazy, TerraformDataSource, TerraformLocal } from 'cdktf';
import type { Construct } from 'constructs';
import { interpolate } from '../terraform/template';
import type { JsonObject } from '../util/json';
import { PlainResource } from './plain-resource';

/** An expression as a token, which unlike a plain string stays an expression when it is given as a prop. */
export function tokenFor(expression: string): string {
  return Lazy.stringValue({ produce: () => interpolate(expression) });
}

class PlainDataSource extends TerraformDataSource {
  constructor(
    scope: Construct,
    type: string,
    name: string,
    private readonly attributes: JsonObject,
  ) {
    super(scope, `data.${type}.${name}`, { terraformResourceType: type });
    this.overrideLogicalId(name);
  }

  protected override synthesizeAttributes(): JsonObject {
    return this.attributes;
  }
}

/** Declares one construct's blocks. Each is named by the construct, then its part, and each call gives its address. */
export class Blocks {
  constructor(
    readonly scope: Construct,
    readonly name: string,
  ) {}

  resource(type: string, part: string, attributes: JsonObject): string {
    return this.element(type, part, attributes).address;
  }

  element(type: string, part: string, body: JsonObject): PlainResource {
    // cdktf drops Terraform's own arguments from a resource's attributes, so they are set as overrides.
    const { depends_on, lifecycle, provider, provisioner, ...attributes } = body;
    const meta = { depends_on, lifecycle, provider, provisioner };
    const name = this.nameOf(part);
    const resource = new PlainResource(this.scope, `${type}.${name}`, { type, name, attributes });
    for (const [key, value] of Object.entries(meta)) if (value !== undefined) resource.addOverride(key, value);
    return resource;
  }

  data(type: string, part: string, attributes: JsonObject = {}, count?: string, meta: JsonObject = {}): string {
    const source = new PlainDataSource(this.scope, type, this.nameOf(part), attributes);
    if (count) source.addOverride('count', count);
    for (const [key, value] of Object.entries(meta)) source.addOverride(key, value);
    return `data.${type}.${this.nameOf(part)}`;
  }

  /** A value with tokens in it can go inside an expression only by way of a local. */
  local(part: string, value: unknown): string {
    new TerraformLocal(this.scope, `local.${this.nameOf(part)}`, value).overrideLogicalId(this.nameOf(part));
    return `local.${this.nameOf(part)}`;
  }

  private nameOf(part: string): string {
    return part ? `${this.name}_${part}` : this.name;
  }
}
