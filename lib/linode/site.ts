import { TerraformLocal, Token, type TerraformElement } from 'cdktf';
import type { Construct } from 'constructs';
import { LinodeProvider } from '../../.gen/linode/provider';
import type { JsonObject } from '../core/json';
import { interpolate } from '../core/template';
import { PlainResource } from '../workloads/plain-resource';
import { terraformName } from '../workloads/terraform-name';
import { userJson } from '../workloads/text';
import type { Settings } from './props';

export const numberOf = (expression: string): number => Token.asNumber(interpolate(expression));

/** Where a cluster's resources go. Its methods give their addresses, from which expressions are written. */
export class Site {
  readonly prefix: string;
  readonly provider: LinodeProvider;

  constructor(
    readonly scope: Construct,
    readonly settings: Settings,
  ) {
    this.prefix = terraformName(scope);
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
    const resource = new PlainResource(this.scope, `${type}-${id}`, { type, name: `${this.prefix}_${id}`, attributes });
    // cdktf drops these from a resource's attributes.
    for (const [key, value] of Object.entries({ depends_on, lifecycle, provider, provisioner })) {
      if (value !== undefined) resource.addOverride(key, value);
    }
    return resource.address;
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
    new TerraformLocal(this.scope, `local-${id}`, value).overrideLogicalId(`${this.prefix}_${id}`);
    return `local.${this.prefix}_${id}`;
  }

  /** A prop's value as an expression. cdktf finds its tokens only outside expressions, so they go through a local. */
  given(id: string, value: unknown): string {
    return this.local(id, userJson(value));
  }
}
