import { TerraformProvider, TerraformElement, type TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { blocksOf, type JsonObject } from '../core/json';
import type { ConnectionProps } from './stack-props';
import { userJson } from './text';

/** From the version that the bindings pin, to the first major that is untested. */
const RANGES: Readonly<Record<string, { readonly pinned: string; readonly below: string }>> = {
  aws: { pinned: '6.25.0', below: '7.0.0' },
  helm: { pinned: '3.1.1', below: '4.0.0' },
  kubernetes: { pinned: '2.38.0', below: '4.0.0' },
};

/** A HashiCorp provider's block, without the cost of loading its bindings. */
export class PlainProvider extends TerraformProvider {
  constructor(scope: Construct, name: string, attributes: JsonObject) {
    super(scope, `@${name}`, {
      terraformResourceType: name,
      terraformProviderSource: `hashicorp/${name}`,
      terraformGeneratorMetadata: { providerName: name, providerVersion: RANGES[name]?.pinned },
    });
    // As overrides, because cdktf would respell every key of an attribute, even the names in `exec.env`.
    for (const [key, value] of Object.entries(attributes)) this.addOverride(key, value);
  }
}

export function addKubernetesProvider(stack: TerraformStack, connection: ConnectionProps = {}): void {
  const snake = (settings: object) =>
    Object.fromEntries(
      Object.entries(settings).map(([key, value]) => [key.replace(/[A-Z]/g, '_$&').toLowerCase(), value]),
    );
  const settings = snake({ ...connection, exec: connection.exec && [snake(connection.exec)] });
  new PlainProvider(stack, 'kubernetes', userJson(settings) as JsonObject);
}

/** Whether the stack has Kubernetes resources, and no provider for them. */
export function lacksKubernetesProvider(stack: TerraformStack): boolean {
  const types = stack.node
    .findAll()
    .filter((construct) => TerraformElement.isTerraformElement(construct))
    .map((element) => String((element as Partial<TerraformProvider>).terraformResourceType));
  return !types.includes('kubernetes') && types.some((type) => type.startsWith('kubernetes_'));
}

/** The bindings pin their provider exactly, which would keep users from its fixes. */
export function widenPinnedVersions(configuration: JsonObject): void {
  const required = blocksOf(blocksOf(configuration.terraform)[0]?.required_providers)[0] ?? {};
  for (const [name, { pinned, below }] of Object.entries(RANGES)) {
    const [provider] = blocksOf(required[name]);
    if (provider?.version === pinned) provider.version = `>= ${pinned}, < ${below}`;
  }
}
