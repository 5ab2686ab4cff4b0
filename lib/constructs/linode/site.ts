import { Token, type TerraformElement } from 'cdktf';
import type { Construct } from 'constructs';
import { LinodeProvider } from '../../../.gen/linode/provider';
import { Blocks } from '../../cdk/blocks';
import { terraformName } from '../../cdk/terraform-name';
import { userJson } from '../../cdk/text';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { Settings } from './props';

export const numberOf = (expression: string): number => Token.asNumber(interpolate(expression));

/** Where a cluster's resources go. Its methods give their addresses, from which expressions are written. */
export class Site {
  readonly prefix: string;
  readonly provider: LinodeProvider;
  private readonly blocks: Blocks;

  constructor(
    readonly scope: Construct,
    readonly settings: Settings,
  ) {
    this.prefix = terraformName(scope);
    this.blocks = new Blocks(scope, this.prefix);
    // A provider of its own, so that emptying a bucket on destroy never applies to anyone else's.
    this.provider = new LinodeProvider(scope, 'linode', {
      alias: this.prefix,
      objUseTempKeys: true,
      objBucketForceDelete: true,
    });
  }

  resource(
    type: string,
    id: string,
    { depends_on, lifecycle, provider, provisioner, ...attributes }: JsonObject,
  ): string {
    // cdktf drops these from a resource's attributes.
    return this.blocks.resource(type, id, attributes, { depends_on, lifecycle, provider, provisioner });
  }

  /** A resource of Linode's. `extra` is what its binding cannot say. */
  linode<Config>(
    Binding: (new (scope: Construct, id: string, config: Config) => TerraformElement) & { tfResourceType: string },
    id: string,
    config: NoInfer<Config>,
    extra: JsonObject = {},
  ): string {
    const type = Binding.tfResourceType;
    const resource = new Binding(this.scope, `${type}-${id}`, { ...config, provider: this.provider });
    resource.overrideLogicalId(`${this.prefix}_${id}`);
    for (const [key, value] of Object.entries(extra)) resource.addOverride(key, value);
    return `${type}.${this.prefix}_${id}`;
  }

  /** A local value, from Terraform JSON. */
  local(id: string, value: unknown): string {
    return this.blocks.local(id, value);
  }

  /** A prop's value as an expression. cdktf finds its tokens only outside expressions, so they go through a local. */
  given(id: string, value: unknown): string {
    return this.local(id, userJson(value));
  }
}
