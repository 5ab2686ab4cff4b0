import type { Construct, IConstruct } from 'constructs';
import { refuse } from '../util/errors';
import { canonicalJson } from '../util/json';

/** Where each stack keeps its state. */
const STATES = new WeakMap<IConstruct, string>();

/** The settings, of any backend, that name one state. */
const NAMES = ['key', 'prefix', 'path', 'address', 'secret_suffix', 'schema_name', 'workspaces'];
/** The settings that say where that name is looked up. */
const PLACES =
  `bucket container_name storage_account_name organization hostname conn_str endpoint endpoints namespace host
  config_path config_context workspace_key_prefix`.split(/\s+/);

/** Two stacks with one state would each delete what the other made. */
export function refuseSharedState(stack: Construct, backend: Readonly<Record<string, Record<string, unknown>>>): void {
  for (const [type, settings] of Object.entries(backend)) {
    const name = NAMES.find((key) => (type === 'consul' ? key === 'path' : key in settings));
    // The name may come from -backend-config.
    if (!name || !(name in settings)) continue;
    const state = canonicalJson([type, ...[...NAMES, ...PLACES].map((key) => settings[key] ?? null)]);
    const other = stack.node.scope?.node.children.find((sibling) => STATES.get(sibling) === state);
    if (other) {
      const message = `is the same as in stack ${other.node.id}, so each would delete what the other made. Give this stack a ${name} of its own.`;
      refuse(stack.node.path, `backend.${type}.${name}: ${message}`);
    }
    STATES.set(stack, state);
  }
}
