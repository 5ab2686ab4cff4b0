// Plans for review's tests, made from the resources before and after, as `terraform show -json` would give them.
import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';
import { configurationOf } from './objects';

export function change(address, before, after, more: any = {}) {
  const same = JSON.stringify(before) === JSON.stringify(after);
  const actions = [!before ? 'create' : !after ? 'delete' : same ? 'no-op' : 'update'];
  return { address, type: address.split('.')[0], change: { actions, before, after, ...more } };
}

export const REPLACED = { actions: ['delete', 'create'] };

/** The changes that take a cluster from some objects to others. */
export function changesBetween(spelling, before, after) {
  const byAddress = (objects) =>
    new Map(
      Object.entries(configurationOf(spelling, objects).resource).flatMap(([type, named]) =>
        Object.entries(named).map(([name, values]) => [`${type}.${name}`, values] as const),
      ),
    );
  const [was, is] = [before, after].map(byAddress);
  return [...new Set([...was.keys(), ...is.keys()])].map((address) =>
    change(address, was.get(address) ?? null, is.get(address) ?? null),
  );
}

export const step = (name, covers = [], goal = {}) => ({ id: 'a', input: { evenkeel: 1, step: name, covers, goal } });

export const reviewOf = (changes, withSteps = true) =>
  review(parsePlan(JSON.stringify({ format_version: '1.2', resource_changes: changes }), 'plan.json'), [], withSteps);

/** The gravest finding, as "VERDICT: CAUSE". */
export function gravest(changes) {
  const [{ verdict, cause }] = reviewOf(changes).changes;
  return `${verdict}: ${cause}`;
}
