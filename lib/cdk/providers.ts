import { TerraformElement, TerraformProvider, type TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { snakeCase } from '../kubernetes/spelling';
import { blocksOf, type JsonObject } from '../util/json';
import { stackFolder } from './project';
import type { ConnectionProps } from './stack-props';
import { userJson } from './text';

/** From the version that the bindings pin, to the first major that is untested. */
const RANGES = {
  aws: { pinned: '6.25.0', below: '7.0.0' },
  helm: { pinned: '3.1.1', below: '4.0.0' },
  kubernetes: { pinned: '2.38.0', below: '4.0.0' },
} as const;

const constraintOf = ({ pinned, below }: { pinned: string; below: string }) => `>= ${pinned}, < ${below}`;

/** A HashiCorp provider's block, without the cost of loading its bindings. */
export class PlainProvider extends TerraformProvider {
  constructor(
    scope: Construct,
    name: keyof typeof RANGES,
    private readonly attributes: JsonObject,
  ) {
    super(scope, `@${name}`, {
      terraformResourceType: name,
      terraformProviderSource: `hashicorp/${name}`,
      terraformGeneratorMetadata: { providerName: name, providerVersionConstraint: constraintOf(RANGES[name]) },
    });
    // As overrides, because cdktf would respell every key of an attribute, even the names in `exec.env`.
    for (const [key, value] of Object.entries(attributes)) this.addOverride(key, value);
  }

  override get alias(): string | undefined {
    return this.attributes.alias as string | undefined;
  }
}

export function addKubernetesProvider(stack: TerraformStack, connection: ConnectionProps = {}): void {
  const snake = (settings: object) =>
    Object.fromEntries(Object.entries(settings).map(([key, value]) => [snakeCase(key), value]));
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
  for (const [name, range] of Object.entries(RANGES)) {
    const [provider] = blocksOf(required[name]);
    if (provider?.version === range.pinned) provider.version = constraintOf(range);
  }
}

/** Whether the stack's folder was last initialised with a provider. */
export function isLocked(stack: TerraformStack, source: string): boolean {
  const lock = join(stackFolder(stack), '.terraform.lock.hcl');
  return existsSync(lock) && readFileSync(lock, 'utf8').includes(`/${source}"`);
}
