import type { Module } from '../formats/hcl/module';
import { connectionIn } from '../passes/module';
import { overEntries } from '../terraform/repetition';
import { interpolate, toHcl } from '../terraform/template';
import { blocksOf, type Json, type JsonObject } from '../util/json';

/** A step needs its provider's connection, and a child module cannot see that. So its caller passes it in. */
export class Connections {
  /** The providers whose connection this module takes from its caller. */
  readonly inherited = new Set<string>();

  constructor(
    private readonly module: Module,
    private readonly isRoot: boolean,
  ) {}

  /** `provider` is as in `kubernetes` or `helm.east`. */
  of(provider: string): Json {
    const [{ alias, version, ...settings } = {}] = blocksOf(this.module.definitions.get(`provider.${provider}`)?.body);
    if (this.isRoot || Object.keys(settings).length > 0) {
      // The Helm provider keeps the same settings one level down.
      const { kubernetes = settings } = settings;
      return typeof kubernetes === 'string' ? kubernetes : settingsOf(blocksOf(kubernetes)[0] ?? {});
    }
    this.inherited.add(provider);
    return interpolate(`var.${variableFor(provider)}`);
  }

  /** Gives a `module` block the connections that its module takes. */
  pass(call: JsonObject, providers: Iterable<string>): void {
    const [mapping = {}] = blocksOf(call.providers);
    for (const provider of providers) call[variableFor(provider)] = this.of(String(mapping[provider] ?? provider));
  }

  /** The variables that take this module's connections. Only an ephemeral variable can take an ephemeral token. */
  variables(ephemeral: boolean): JsonObject {
    const declare = (provider: string) => ({
      description: `How evenkeel's steps reach the cluster of the ${provider} provider.`,
      sensitive: true,
      ...(ephemeral && { ephemeral }),
    });
    return Object.fromEntries([...this.inherited].map((provider) => [variableFor(provider), declare(provider)]));
  }
}

function variableFor(provider: string): string {
  return `evenkeel_connection_${provider.replace('.', '_')}`;
}

function settingsOf(block: JsonObject): JsonObject {
  const [generator] = blocksOf(blocksOf(block.dynamic)[0]?.exec);
  if (!generator) return connectionIn(block);
  const { for_each, iterator = 'exec', content } = generator;
  return { ...connectionIn(block), exec: interpolate(overEntries(String(iterator), for_each, toHcl(content))) };
}

/** Whether a module declares anything that Terraform keeps out of plans and state. */
export function hasEphemeralValues({ definitions }: Module): boolean {
  return [...definitions.values()].some(
    ({ path, body }) => path[0] === 'ephemeral' || (path[0] === 'variable' && blocksOf(body)[0]?.ephemeral === true),
  );
}
