import type { StepRecord } from '../contracts/step';
import type { Cluster } from './cluster';
import type { Block } from './configuration';
import type { Change, Plan } from './plan';
import type { Subject } from './subjects';

export type Verdict = 'no-effect' | 'rolls-safely' | 'downtime' | 'unknown';

/** The gravest first. */
export const VERDICTS: readonly Verdict[] = ['downtime', 'unknown', 'rolls-safely', 'no-effect'];

export interface Judgement {
  readonly verdict: Verdict;
  /** One sentence that names the object. */
  readonly cause: string;
  readonly cure?: string;
  /** What gets new pods or containers, as `Deployment/NAMESPACE/NAME` or `Container/HOST/NAME`. */
  readonly restarts?: readonly string[];
  /** The same, where only the apply will tell. */
  readonly mayRestart?: readonly string[];
  /** Set on the routine work of one of our own steps, which is shown only when it is asked for. */
  readonly step?: Subject['step'];
}

export interface Context {
  readonly plan: Plan;
  readonly blocks: ReadonlyMap<string, Block>;
  readonly before: Cluster;
  readonly after: Cluster;
  readonly subjects: ReadonlyMap<string, Subject>;
  /** What the rules say of other changes, as if they were a plan of their own. */
  judge(changes: readonly Change[]): Judgement[];
  /** The steps that cover a change and run in this plan. */
  stepsFor(change: Change): readonly StepRecord[];
  /** Whether a step runs again because its last run did not get to its end, though its own resource stays. */
  resumes(step: Change): boolean;
}

/** Undefined when the change is not this rule's to judge. */
export type Rule = (change: Change, context: Context) => Judgement | undefined;

export const downtime = (cause: string, cure: string): Judgement => ({ verdict: 'downtime', cause, cure });
export const safe = (cause: string): Judgement => ({ verdict: 'rolls-safely', cause });
export const noEffect = (cause: string): Judgement => ({ verdict: 'no-effect', cause });
export const unknown = (cause: string, cure?: string): Judgement => ({ verdict: 'unknown', cause, cure });

export function isLost({ action }: Change): boolean {
  return action === 'delete' || action === 'replace';
}

/** As in "is replaced, because metadata.name changed". */
export function howLost({ action, replacedFor, tainted }: Change): string {
  if (action === 'delete') return 'is deleted';
  if (tainted) return 'is replaced, because Terraform has marked it as failed (tainted)';
  return replacedFor.length > 0 ? `is replaced, because ${listed([...new Set(replacedFor)])} changed` : 'is replaced';
}

export function listed(items: readonly string[]): string {
  const shown = items.length > 6 ? [...items.slice(0, 5), `${items.length - 5} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
