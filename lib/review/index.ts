import { recordIn } from '../contracts/step';
import { confirmationAddress } from '../contracts/step-addresses';
import type { Problem } from '../util/errors';
import { groupBy } from '../util/group';
import { Cluster } from './cluster';
import { blocksIn } from './configuration';
import { orderOf } from './order';
import { type Action, blockOf, type Change, type Plan, runningStep } from './plan';
import { anyRule } from './rules';
import { subjectsOf } from './subjects';
import { type Context, type Judgement, VERDICTS } from './verdict';
import { warningsOf } from './warnings';

export interface Finding extends Judgement {
  readonly address: string;
  readonly action: Action;
  /** On downtime: whether it was allowed by name. */
  readonly allowed?: boolean;
}

export interface Review {
  readonly version: 1;
  /** True when there is downtime that was not allowed. */
  readonly blocked: boolean;
  /** The gravest first. */
  readonly changes: readonly Finding[];
  readonly restarts: readonly string[];
  readonly warnings: readonly Problem[];
  /** Pairs of addresses: the second waits for the first. */
  readonly order: readonly (readonly [string, string])[];
}

export { VERDICTS };

/**
 * Judges each change of any Terraform plan. `allow` names instances, or resources with all their instances. Without
 * `withSteps`, the routine work of our own steps is left out.
 */
export function review(plan: Plan, allow: readonly string[] = [], withSteps = true): Review {
  const context = contextOf(plan);
  const findings = plan.changes
    .flatMap((change): Finding[] => {
      const judgement = anyRule(change, context);
      if (!judgement) return [];
      const allowed = judgement.verdict === 'downtime' ? allow.some((name) => names(name, change.address)) : undefined;
      return [{ address: change.address, action: change.action, ...judgement, allowed }];
    })
    .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  const changes = withSteps ? findings : withoutSteps(findings, context);

  const moving = changes.filter(({ action }) => ['create', 'update', 'replace'].includes(action));
  return {
    version: 1,
    blocked: changes.some(({ allowed }) => allowed === false),
    changes,
    restarts: changes.flatMap(({ restarts = [] }) => restarts).sort(),
    warnings: warningsOf(context),
    order: orderOf(
      context.blocks,
      moving.map(({ address }) => blockOf(address)),
    ),
  };
}

/** Steps stay where they are all that happens, since a review must never call such a plan empty. */
function withoutSteps(findings: Finding[], { subjects }: Context): Finding[] {
  const candidates = [
    findings.filter(({ step }) => !step),
    findings.filter(({ address }) => !subjects.get(address)?.isConfirmation),
  ];
  return candidates.find(({ length }) => length > 0) ?? findings;
}

function names(given: string, address: string): boolean {
  return address === given || (address.startsWith(`${given}[`) && blockOf(address) === blockOf(given));
}

function contextOf(plan: Plan): Context {
  const blocks = blocksIn(plan.configuration);
  const created = new Set(plan.changes.flatMap(({ action, address }) => (action === 'create' ? [address] : [])));
  const resumes = ({ action, address, after }: Change) =>
    (action === 'no-op' || action === 'update') &&
    recordIn(after) !== undefined &&
    created.has(confirmationAddress(address));
  const running = (change: Change) => (resumes(change) ? recordIn(change.after) : runningStep(change));
  const covering = groupBy(
    plan.changes,
    (change) => running(change)?.covers.map((address) => change.module + address) ?? [],
  );
  const resourceOf = ({ module, address }: Change) => module + blockOf(address.slice(module.length));
  return {
    plan,
    blocks,
    subjects: subjectsOf(plan),
    before: new Cluster(plan.changes, 'before', blocks),
    after: new Cluster(plan.changes, 'after', blocks),
    stepsFor: (change) =>
      [...new Set([change.address, resourceOf(change)])]
        .flatMap((address) => covering.get(address) ?? [])
        .flatMap((step) => running(step) ?? []),
    resumes,
    judge: (changes) => [...review({ changes, configuration: {} }).changes],
  };
}
