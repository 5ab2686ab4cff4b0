import { programPath, type StepName, STEPS } from '../contracts/steps';
import { blocksOf, isObject, type Json, type JsonObject, stringsIn } from '../util/json';
import { blockOf } from './plan';

export interface Block {
  readonly provider?: string;
  /** Whether it has a provisioner that is not one of our steps. */
  readonly runsCommands?: boolean;
  /** Other blocks, and modules' variables and outputs. A plan does not show locals, so it hides what passes through them. */
  readonly needs: readonly string[];
}

/** The graph in a plan's configuration, by address with no instance keys. */
export function blocksIn(configuration: JsonObject): Map<string, Block> {
  const blocks = new Map<string, Block>();
  const visit = (module: JsonObject, prefix: string, inherited: readonly string[]) => {
    const resources = blocksOf(module.resources);
    for (const resource of resources) {
      const provider =
        typeof resource.provider_config_key === 'string' ? resource.provider_config_key.replace(/^.*:/, '') : undefined;
      blocks.set(prefix + String(resource.address), {
        provider,
        runsCommands: blocksOf(resource.provisioners).some(
          ({ expressions }) => !isStep(blocksOf(expressions)[0]?.command),
        ),
        needs: [...inherited, ...needsOf(resource, prefix)],
      });
    }
    for (const [name, output] of Object.entries(blocksOf(module.outputs)[0] ?? {})) {
      blocks.set(prefix + name, { needs: needsOf(output, prefix) });
    }
    if (prefix) blocks.set(prefix.slice(0, -1), { needs: resources.map(({ address }) => prefix + String(address)) });
    for (const [name, call] of Object.entries(blocksOf(module.module_calls)[0] ?? {})) {
      if (!isObject(call)) continue;
      const inner = `${prefix}module.${name}.`;
      for (const [variable, expression] of Object.entries(blocksOf(call.expressions)[0] ?? {})) {
        blocks.set(`${inner}var.${variable}`, { needs: needsOf(expression, prefix) });
      }
      visit(blocksOf(call.module)[0] ?? {}, inner, [...inherited, ...needsOf({ depends_on: call.depends_on }, prefix)]);
    }
  };
  visit(blocksOf(configuration.root_module)[0] ?? {}, '', []);
  return blocks;
}

/** All that a block waits for, directly or not. */
export function ancestorsOf(blocks: ReadonlyMap<string, Block>, block: string): Set<string> {
  const found = new Set(blocks.get(block)?.needs);
  for (const next of found) for (const need of blocks.get(next)?.needs ?? []) found.add(need);
  return found;
}

function needsOf(value: Json, prefix: string): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    if (key === 'references' || key === 'depends_on')
      return stringsIn(item).map((reference) => prefix + blockOf(reference));
    return key === 'constant_value' ? [] : needsOf(item, prefix);
  });
}

function isStep(command: Json): boolean {
  return (Object.keys(STEPS) as StepName[]).some((step) => programPath(step) === blocksOf(command)[0]?.constant_value);
}
