// The parts of `terraform show -json` that review reads.
import { recordIn, type StepRecord } from '../contracts/step';
import type { StepName } from '../contracts/steps';
import { refuse } from '../util/errors';
import { blocksOf, isObject, type Json, type JsonObject } from '../util/json';

export type Action = 'no-op' | 'create' | 'update' | 'replace' | 'delete' | 'forget';

/** Stands in `after` for a value that only the apply will tell. As a template it is an expression, which rules expect. */
export const UNKNOWN = '${(known after apply)}';

export interface Change {
  readonly address: string;
  /** The address in the configuration: with no instance keys. */
  readonly block: string;
  /** The module instance's address with its dot, or nothing. */
  readonly module: string;
  readonly type: string;
  readonly action: Action;
  readonly createsFirst: boolean;
  /** The top-level paths of the attributes that force a replacement, as `spec.selector`. */
  readonly replacedFor: readonly string[];
  /** Whether it is replaced because the apply that made it failed, or someone ran `terraform taint`. */
  readonly tainted?: boolean;
  /** Each sensitive value is masked, alike wherever it is equal, so that rules can compare but never print it. */
  readonly before?: JsonObject;
  readonly after?: JsonObject;
  /** What the state held, if the object has since been changed outside Terraform. It is for comparing only. */
  readonly recorded?: JsonObject;
  /** The values with nothing masked. They are for comparing only. */
  readonly unmasked: { readonly before?: JsonObject; readonly after?: JsonObject };
}

export interface Plan {
  readonly changes: readonly Change[];
  readonly configuration: JsonObject;
  /** The addresses that were in the state, and that the plan's refresh did not find. */
  readonly vanished?: readonly string[];
}

export function parsePlan(text: string, where: string): Plan {
  const how = 'Make it with: terraform plan -out=plan.bin && terraform show -json plan.bin > plan.json';
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's own message quotes the file, and a plan holds secrets.
    refuse(where, `is not one JSON document. ${how}`);
  }
  if (!isObject(json) || !('resource_changes' in json || 'planned_values' in json))
    refuse(where, `is not a Terraform plan. ${how}`);
  if (!/^[01]\./.test(String(json.format_version)))
    refuse(where, `has format version ${String(json.format_version)}, and we read 0 and 1.`);
  if (json.errored) refuse(where, 'is of a plan that failed, so it is incomplete. Mend its errors first.');

  const masks = new Map<string, string>();
  const entries = blocksOf(json.resource_changes).filter(({ mode }) => mode !== 'data');
  const drift = new Map(
    blocksOf(json.resource_drift).map(({ address, change }) => [address, blocksOf(change)[0]?.before]),
  );
  return {
    changes: entries.map((entry) => ({
      ...changeOf(entry, masks, where),
      recorded: blocksOf(drift.get(entry.address))[0],
    })),
    configuration: blocksOf(json.configuration)[0] ?? {},
    vanished: blocksOf(json.resource_drift).flatMap(({ address, change }) =>
      String(blocksOf(change)[0]?.actions) === 'delete' ? String(address) : [],
    ),
  };
}

export function blockOf(address: string): string {
  return address.replace(/\[(\d+|"(?:[^"\\]|\\.)*")\]/g, '');
}

/** The step that a change runs, if it is one of ours and the apply will run it. */
export function runningStep<Name extends StepName>(
  { action, after }: Change,
  step?: Name,
): StepRecord<Name> | undefined {
  return action === 'create' || action === 'replace' ? recordIn(after, step) : undefined;
}

function changeOf(entry: JsonObject, masks: Map<string, string>, where: string): Change {
  const [change] = blocksOf(entry.change);
  const { address, type, module_address: module } = entry;
  if (typeof address !== 'string' || typeof type !== 'string' || !Array.isArray(change?.actions)) {
    refuse(where, 'has a resource change with no address, type or actions.');
  }
  const [first, second] = change.actions;
  const action = second === undefined ? first : change.actions.includes('delete') ? 'replace' : 'create';
  const [before] = blocksOf(change.before);
  const [after] = blocksOf(withUnknown(change.after, change.after_unknown));
  return {
    address,
    block: blockOf(address),
    module: typeof module === 'string' ? `${module}.` : '',
    type,
    action: (action === 'read' ? 'no-op' : action) as Action,
    createsFirst: first === 'create',
    replacedFor: [change.replace_paths ?? []].flat().map((path) =>
      [path]
        .flat()
        .filter((step) => typeof step === 'string')
        .slice(0, 2)
        .join('.'),
    ),
    tainted: entry.action_reason === 'replace_because_tainted',
    before: blocksOf(masked(before, change.before_sensitive, masks))[0],
    after: blocksOf(masked(after, change.after_sensitive, masks))[0],
    unmasked: { before, after },
  };
}

function withUnknown(value: Json, unknown: Json): Json {
  if (unknown === true) return UNKNOWN;
  if (Array.isArray(value) && Array.isArray(unknown))
    return value.map((item, index) => withUnknown(item, unknown[index]));
  if (!isObject(value) || !isObject(unknown)) return value;
  const keys = new Set([...Object.keys(value), ...Object.keys(unknown)]);
  return Object.fromEntries([...keys].map((key) => [key, withUnknown(value[key], unknown[key])]));
}

function masked(value: Json, sensitive: Json, masks: Map<string, string>): Json {
  if (!sensitive || value === null || value === undefined || value === UNKNOWN) return value;
  const inner = (key: string | number) => sensitive === true || (sensitive as JsonObject)[key];
  if (Array.isArray(value)) return value.map((item, index) => masked(item, inner(index), masks));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, inner(key), masks)]));
  if (sensitive !== true) return value;
  if (!masks.has(String(value))) masks.set(String(value), `(sensitive value ${masks.size + 1})`);
  return masks.get(String(value));
}
