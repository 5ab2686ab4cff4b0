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

/** Declares a Linode cluster's Terraform blocks. Each method gives the address of the block that it declared. */
export class Site extends Blocks {
  readonly prefix: string;
  readonly provider: LinodeProvider;

  constructor(
    scope: Construct,
    readonly settings: Settings,
  ) {
    super(scope, terraformName(scope));
    this.prefix = this.name;
    // The cluster has its own provider, so that no bucket but its own is emptied on destroy.
    this.provider = new LinodeProvider(scope, 'linode', {
      alias: this.prefix,
      objUseTempKeys: true,
      objBucketForceDelete: true,
    });
  }

  /** Declares a resource of the Linode provider. `extra` holds the arguments that its generated class lacks. */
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

  /** A prop's value as an expression. cdktf finds its tokens only outside expressions, so they go through a local. */
  given(id: string, value: unknown): string {
    return this.local(id, userJson(value));
  }
}
