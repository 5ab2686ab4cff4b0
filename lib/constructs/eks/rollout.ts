import type { Blocks } from '../../cdk/blocks';
import type { PlainResource } from '../../cdk/plain-resource';
import { confirmedStep } from '../../contracts/confirmed-step';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { AwsAccount } from './account';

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
  private readonly steps: Record<'preflight' | 'cutover', Record<'step' | 'confirm', PlainResource>>;
  private readonly pools: PoolRollout[] = [];
  private readonly beforeCutover: string[] = [];
  private readonly afterNodes: { resource: PlainResource; needs: readonly string[] }[] = [];
  private readonly conditions: JsonObject[] = [];

  constructor(
    blocks: Blocks,
    private readonly aws: AwsAccount,
    /** The `EksGoal`, less its groups. */
    private readonly goal: JsonObject,
  ) {
    const pair = (job: string) => ({
      step: blocks.element('terraform_data', job, {}),
      confirm: blocks.element('terraform_data', `${job}_done`, {}),
    });
    this.steps = { preflight: pair('preflight'), cutover: pair('cutover') };
    this.checked = this.steps.preflight.confirm.address;
    this.finished = this.steps.cutover.confirm.address;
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

  private write(): void {
    // Sorted, so that the order in which pools are declared changes nothing.
    const pools = this.pools.toSorted((a, b) => (String(a.templates) < String(b.templates) ? -1 : 1));
    const all = (key: 'serving' | 'parked' | 'templates') => pools.flatMap((pool) => pool[key]);
    const groups = pools.flatMap(({ goals }) => goals);
    const goal = { ...this.goal, account: interpolate(this.aws.id), groups };
    const secrets = { aws: interpolate(this.aws.settings) };
    const triggers = { cluster: this.goal.cluster, version: this.goal.version, groups };

    for (const job of ['preflight', 'cutover'] as const) {
      const { step, confirm } = this.steps[job];
      const covers = job === 'cutover' ? all('parked') : [];
      const bodies = confirmedStep(step.address, { step: `eks-${job}`, covers, goal, secrets, triggers });
      fill(step, bodies.step);
      fill(confirm, bodies.confirm);
    }
    const { preflight, cutover } = this.steps;
    if (this.conditions.length > 0) preflight.step.addOverride('lifecycle.precondition', [...this.conditions]);
    cutover.step.addOverride('depends_on', [this.checked, ...this.beforeCutover, ...all('serving')]);
    // A killed apply may not have saved its state. The templates are read from AWS, so a revert still sees a change.
    if (pools.length > 0) cutover.step.addOverride('lifecycle.replace_triggered_by', all('templates'));
    for (const { resource, needs } of this.afterNodes)
      resource.addOverride('depends_on', [...needs, ...all('serving')]);
  }
}

/** cdktf drops a provisioner that is given as an attribute. */
function fill(resource: PlainResource, { provisioner, ...attributes }: JsonObject): void {
  Object.assign(resource.attributes, attributes);
  resource.addOverride('provisioner', provisioner);
}
