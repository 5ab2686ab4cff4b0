import { Lazy, TerraformDataSource, TerraformLocal, TerraformProvider, TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { z } from 'zod';
import { AWS_SETTINGS, type AwsSettings } from '../core/eks-goal';
import { refuse } from '../core/errors';
import { blocksOf, type Json, type JsonObject } from '../core/json';
import { interpolate } from '../core/template';
import { PlainResource } from '../workloads/plain-resource';
import { orToken } from '../workloads/props';
import { userJson } from '../workloads/text';

export const text = orToken(z.string().min(1));
export const texts = orToken(z.array(text));

export const awsProps = {
  region: text.optional().describe("The AWS region. Default: that of the stack's AWS provider, else AWS_REGION."),
  profile: text.optional().describe('A profile of the AWS configuration files. Default: the usual credentials.'),
  assumeRoleArn: text.optional().describe('A role for Terraform and the steps to assume. Default: none.'),
};
export type AwsProps = z.infer<z.ZodObject<typeof awsProps>>;

/** An expression as a token, which unlike a plain string stays an expression when it is given as a prop. */
export function tokenFor(expression: string): string {
  return Lazy.stringValue({ produce: () => interpolate(expression) });
}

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
    private readonly scope: Construct,
    readonly name: string,
  ) {}

  resource(type: string, part: string, attributes: JsonObject, meta: JsonObject = {}): string {
    return this.element(type, part, attributes, meta).address;
  }

  element(type: string, part: string, attributes: JsonObject, meta: JsonObject = {}): PlainResource {
    const name = this.nameOf(part);
    const resource = new PlainResource(this.scope, `${type}.${name}`, { type, name, attributes });
    for (const [key, value] of Object.entries(meta)) resource.addOverride(key, value);
    return resource;
  }

  data(type: string, part: string, attributes: JsonObject = {}, count?: string): string {
    const source = new PlainDataSource(this.scope, type, this.nameOf(part), attributes);
    if (count) source.addOverride('count', count);
    return `data.${type}.${this.nameOf(part)}`;
  }

  /** A value with tokens in it can go inside an expression only by way of a local. */
  local(part: string, value: Json): string {
    new TerraformLocal(this.scope, `local.${this.nameOf(part)}`, value).overrideLogicalId(this.nameOf(part));
    return `local.${this.nameOf(part)}`;
  }

  private nameOf(part: string): string {
    return part ? `${this.name}_${part}` : this.name;
  }
}

/** The stack's AWS provider, and what the constructs need to know of it. */
export class AwsAccount extends Construct {
  /** These four are Terraform expressions. */
  readonly id: string;
  readonly region: string;
  readonly partition: string;
  readonly settings: string;
  /** What `evenkeel pin` can know of the provider: no tokens, and no keys. */
  readonly forPins: JsonObject;
  private readonly declared: AwsSettings;

  static of(scope: Construct, props: AwsProps): AwsAccount {
    const stack = TerraformStack.of(scope);
    const account = (stack.node.tryFindChild('@aws-account') as AwsAccount | undefined) ?? new AwsAccount(stack, props);
    const { region, profile, assume_role: roles } = account.declared;
    const known = { region, profile, assumeRoleArn: roles?.at(-1)?.role_arn };
    for (const key of ['region', 'profile', 'assumeRoleArn'] as const) {
      if (props[key] === undefined || userJson(props[key]) === known[key]) continue;
      refuse(scope.node.path, `${key}: differs from the stack's AWS provider. Give each account and region a stack.`);
    }
    return account;
  }

  private constructor(stack: TerraformStack, { region, profile, assumeRoleArn }: AwsProps) {
    super(stack, '@aws-account');
    const own = userJson({
      region,
      profile,
      assume_role: assumeRoleArn && [{ role_arn: assumeRoleArn }],
    }) as JsonObject;
    const provider =
      stack.allProviders().find(({ terraformResourceType, alias }) => terraformResourceType === 'aws' && !alias) ??
      new PlainProvider(this, 'provider', ['aws', '>= 6.25.0, < 7.0.0'], own);
    const [block = {}] = blocksOf((provider.toTerraform() as { provider: JsonObject }).provider.aws);
    const declared = Object.fromEntries(AWS_SETTINGS.map((key) => [key, block[key]]));
    this.declared = declared;

    const blocks = new Blocks(this, 'evenkeel');
    this.id = `${blocks.data('aws_caller_identity', '')}.account_id`;
    this.region = `${blocks.data('aws_region', '')}.region`;
    this.partition = `${blocks.data('aws_partition', '')}.partition`;
    this.settings = blocks.local('aws', { ...declared, region: `\${${this.region}}` });
    const isLiteral = (value: Json) =>
      value !== undefined && !Token.isUnresolved(value) && !/TfToken/.test(JSON.stringify(value));
    const { access_key, secret_key, token, ...plain } = declared;
    this.forPins = Object.fromEntries(Object.entries(plain).filter(([, value]) => isLiteral(value)));
  }

  managedPolicy(name: string): string {
    return `arn:\${${this.partition}}:iam::aws:policy/${name}`;
  }
}
