import { isTwin } from '../contracts/canary';
import { isRecord, stepsAmong } from '../contracts/step-addresses';
import { STEPS } from '../contracts/steps';
import type { Terraform } from '../runtime/terraform';
import { messageOf } from '../util/errors';
import { canonicalJson, type Json } from '../util/json';

/** The parts of `terraform show -json` that status reads. */
interface ShownPlan {
  readonly variables?: Record<string, { readonly value: Json }>;
  readonly configuration?: { readonly root_module?: { readonly variables?: Record<string, { default?: Json }> } };
  readonly resource_changes?: readonly {
    readonly address: string;
    readonly change: { readonly actions: readonly string[]; readonly before: Json; readonly after: Json };
  }[];
}

export interface Unapplied {
  /** The addresses that an apply would change. They include our own steps only where nothing else changes. */
  readonly changed: readonly string[];
  /** The variables that the plan gave another value than their default. */
  readonly overridden: readonly string[];
  /** Why there is no plan. */
  readonly failure?: string;
}

/** Compares the configuration with the state, and not with what runs. Steps at `reported` are left out. */
export async function unapplied(
  terraform: Terraform,
  flags: readonly string[],
  reported: readonly string[],
): Promise<Unapplied> {
  try {
    const shown = await terraform.withPlanFile(async (file) => {
      const quiet = ['-refresh=false', '-lock=false', '-input=false', '-no-color'];
      await terraform.run(['plan', ...quiet, `-out=${file}`, ...flags]);
      return JSON.parse(await terraform.run(['show', '-json', file])) as ShownPlan;
    });
    const declared = shown.configuration?.root_module?.variables ?? {};
    const overridden = Object.entries(shown.variables ?? {}).flatMap(([name, { value }]) =>
      canonicalJson(value) === canonicalJson(declared[name]?.default ?? null) ? [] : [name],
    );
    return { changed: changedIn(shown, reported), overridden };
  } catch (error) {
    // The rest of Terraform's error quotes the configuration.
    const failure = /^Error: (.*)/m.exec(messageOf(error))?.[1] ?? messageOf(error);
    return { changed: [], overridden: [], failure };
  }
}

function changedIn({ resource_changes: all = [] }: ShownPlan, reported: readonly string[]): string[] {
  const steps = stepsAmong(all.map(({ address, change }) => ({ address, values: change.after ?? change.before })));
  const changed = all.filter(({ change }) => !['no-op', 'read'].includes(change.actions[0] ?? ''));
  const own = changed.filter(({ address }) => !steps.has(address) && !isRecord(address) && !isTwin(address));
  const telling = changed.filter(({ address, change }) => {
    const step = steps.get(address);
    if (step?.address !== address || reported.includes(address)) return false;
    // A step that needs no confirmation may run again in every apply.
    return STEPS[step.record.step].confirmed || change.actions.length === 1;
  });
  return (own.length > 0 ? own : telling).map(({ address }) => address).sort();
}
