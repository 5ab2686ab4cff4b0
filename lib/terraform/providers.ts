import { blocksOf, type Json, type JsonObject } from '../util/json';

/** The `east` of a resource's `provider`, such as `kubernetes.east`. A default provider has none. */
export function aliasOf(provider: Json): string | undefined {
  return String(provider ?? '').split('.')[1];
}

/** The block that configures a provider under an alias, or the default one if there is no alias. */
export function providerBlock(
  configuration: JsonObject,
  name: string,
  alias: string | undefined,
): JsonObject | undefined {
  return blocksOf(configuration.provider)
    .flatMap((providers) => blocksOf(providers[name]))
    .find((block) => (block.alias ?? undefined) === alias);
}
