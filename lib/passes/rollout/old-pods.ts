// A gate ends when every pod is new, while old ones may still be finishing requests. A last step waits for those.
import { definitionOf, dependenciesOf } from '../../terraform/graph';
import { isRepeated } from '../../terraform/repetition';
import { escapeText, interpolate, literalText } from '../../terraform/template';
import { groupBy } from '../../util/group';
import { canonicalJson, type Json } from '../../util/json';
import { HelmRelease } from '../helm/release';
import type { Module } from '../module';
import type { Step } from '../resources';

/** A step's goal reaches it in one environment variable, which Linux limits to 128 KiB. */
const MOST_GATES = 500;

/**
 * One step serves all the rollouts that run side by side in a cluster, since a process for each would slow a large
 * apply. Those that wait for others get a step of their own: the API server soon forgets how a pod ended.
 */
export function awaitOldPods(module: Module): void {
  const all = [...module.steps.values()];
  if (all.some(({ step }) => step === 'old-pods')) return;
  const gates = all.filter(({ step }) => step === 'gate' || step === 'release-gate');
  const finishing = groupBy(
    all.filter(({ step, startsWith }) => !startsWith && /^(gate|release-gate|follow|handover)$/.test(step)),
    ({ covers }) => covers,
  );
  const depthOf = gateCounter(module, gates);
  const waves = groupBy(gates, (gate) => [`${depthOf(gate.address)} ${canonicalJson(connectionOf(module, gate))}`]);

  let count = 0;
  for (const key of [...waves.keys()].sort()) {
    const wave = (waves.get(key) ?? []).sort((a, b) => (a.address < b.address ? -1 : 1));
    for (let from = 0; from < wave.length; from += MOST_GATES) {
      const own = wave.slice(from, from + MOST_GATES);
      const ofKind = (step: string) => own.filter((gate) => gate.step === step);
      const ids = own
        .flatMap(({ covers }) => covers.flatMap((address) => finishing.get(address) ?? []))
        .map(({ done }) => eachOf(module, done, (step) => `${step}.id`));
      module.addStep(`old_pods_${++count}`, {
        step: 'old-pods',
        goal: {
          workloads: ofKind('gate').map((gate) => placeOf(module, gate)),
          releases: ofKind('release-gate').map(({ address }) =>
            interpolate(eachOf(module, address, (step) => `${step}.input.goal.release`)),
          ),
        },
        secrets: { kube: own[0] && connectionOf(module, own[0]), since: interpolate('plantimestamp()') },
        triggers: interpolate(`sha256(jsonencode([${ids.join(', ')}]))`),
      });
    }
  }
}

function connectionOf(module: Module, { step, covers: [address = ''] }: Step): Json {
  const resource = module.resource(address);
  return (
    resource && (step === 'gate' ? module.connection(resource.body) : new HelmRelease(module, resource).connection)
  );
}

/** An expression for a list with one value for each instance of a resource. */
function eachOf(module: Module, address: string, value: (instance: string) => string): string {
  const repeated = isRepeated(module.resource(address)?.body ?? {});
  return repeated ? `[for step_ in ${address} : ${value('step_')}]` : `[${value(address)}]`;
}

function placeOf(module: Module, { address, covers: [covered = ''] }: Step): string {
  const { kind, namespace, name, instance } = module.objectAt(covered) ?? {};
  const parts = [kind, namespace, name].map(literalText);
  if (instance === covered && !parts.includes(undefined)) return escapeText(parts.join('/'));
  const fields = (step: string) => ['kind', 'namespace', 'name'].map((field) => `${step}.input.goal.${field}`);
  return interpolate(eachOf(module, address, (step) => `join("/", [${fields(step).join(', ')}])`));
}

/** Gives the most gates that any chain of waits passes on its way to an address. */
function gateCounter(module: Module, gates: readonly Step[]): (address: string) => number {
  const isGate = new Set(gates.map(({ address }) => address));
  const known = new Map<string, number>();
  const depthOf = (address: string): number => {
    if (!known.has(address)) {
      // A loop is refused elsewhere.
      known.set(address, 0);
      const before = [...dependenciesOf(definitionOf(module.configuration, address))];
      known.set(address, before.reduce((most, one) => Math.max(most, depthOf(one)), 0) + Number(isGate.has(address)));
    }
    return known.get(address) ?? 0;
  };
  return depthOf;
}
