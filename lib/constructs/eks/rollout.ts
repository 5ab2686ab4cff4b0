import type { Construct } from 'constructs';
import type { PlainResource } from '../../cdk/plain-resource';
import { Step } from '../../cdk/step';
import type { EksGoal } from '../../contracts/eks';
import type { StepDefinition, Written } from '../../contracts/step';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { AwsAccount } from './account';

type Job = 'preflight' | 'cutover';

export interface PoolRollout {
  /** A `GroupGoal` for each group that is to serve. */
  readonly goals: readonly JsonObject[];
  /** Addresses. */
  readonly serving: readonly string[];
  readonly parked: readonly string[];
  readonly templates: readonly string[];
}

/**
 * The two steps around a cluster's change: preflight before anything, and one cutover for all its pools.
 * With a cutover for each pool, a pod could land on another pool's old nodes and have to move twice.
 */
export class Rollout {
  /** What to depend on, to come after each step. */
  readonly checked: string;
  readonly finished: string;
  private readonly steps: Record<Job, Step<`eks-${Job}`>>;
  private readonly pools: PoolRollout[] = [];
  private readonly beforeCutover: string[] = [];
  private readonly afterNodes: { resource: PlainResource; needs: readonly string[] }[] = [];
  private readonly conditions: JsonObject[] = [];

  constructor(
    owner: Construct,
    private readonly aws: AwsAccount,
    private readonly goal: Omit<Written<EksGoal>, 'account' | 'groups'>,
  ) {
    const step = (job: Job) => new Step(owner, job, this.definitionOf(job));
    this.steps = { preflight: step('preflight'), cutover: step('cutover') };
    this.checked = this.steps.preflight.done.address;
    this.finished = this.steps.cutover.done.address;
    this.write();
  }

  addPool(pool: PoolRollout): void {
    this.pools.push(pool);
    this.write();
  }

  /** Fails the plan unless an expression is true. */
  require(condition: string, error_message: string): void {
    this.conditions.push({ condition: interpolate(condition), error_message });
    this.write();
  }

  cutOverAfter(...addresses: readonly string[]): void {
    this.beforeCutover.push(...addresses);
    this.write();
  }

  /** For an add-on that EKS calls degraded until there are nodes to run it. */
  needsNodes(resource: PlainResource, needs: readonly string[]): void {
    this.afterNodes.push({ resource, needs });
    this.cutOverAfter(resource.address);
  }

  /** Sorted, so that the order in which pools are declared changes nothing. */
  private all<Key extends keyof PoolRollout>(key: Key): PoolRollout[Key][number][] {
    const pools = this.pools.toSorted((a, b) => (String(a.templates) < String(b.templates) ? -1 : 1));
    return pools.flatMap((pool): readonly PoolRollout[Key][number][] => pool[key]);
  }

  private definitionOf(job: Job): StepDefinition<`eks-${Job}`> {
    const groups = this.all('goals');
    return {
      step: `eks-${job}`,
      covers: job === 'cutover' ? this.all('parked') : [],
      goal: { ...this.goal, account: interpolate(this.aws.id), groups },
      secrets: { aws: interpolate(this.aws.settings) },
      triggers: { cluster: this.goal.cluster, version: this.goal.version, groups },
    };
  }

  private write(): void {
    const { preflight, cutover } = this.steps;
    const [serving, templates] = [this.all('serving'), this.all('templates')];
    preflight.define(this.definitionOf('preflight'));
    cutover.define(this.definitionOf('cutover'));
    if (this.conditions.length > 0) preflight.resource.addOverride('lifecycle.precondition', [...this.conditions]);
    cutover.resource.addOverride('depends_on', [this.checked, ...this.beforeCutover, ...serving]);
    // A killed apply may not have saved its state. The templates are read from AWS, so a revert still sees a change.
    if (templates.length > 0) cutover.resource.addOverride('lifecycle.replace_triggered_by', templates);
    for (const { resource, needs } of this.afterNodes) resource.addOverride('depends_on', [...needs, ...serving]);
  }
}
