import { TerraformResource, TerraformStack } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import type { Named } from '../passes/intent';
import { addressOf, intend } from './declarations';
import type { OrderedProps } from './object-props';

/** Holds back `resource`, which is what rolls `owner`, until everything in `after` has passed. */
export function rollAfter(
  owner: Construct,
  resource: TerraformResource,
  after: OrderedProps['after'],
  title = owner.node.id,
): void {
  const stack = TerraformStack.of(owner);
  const here = (target: string | IConstruct) => typeof target === 'string' || TerraformStack.of(target) === stack;
  for (const target of after ?? []) if (!here(target)) stack.addDependency(TerraformStack.of(target as IConstruct));
  const targets = after?.filter(here) ?? [];
  if (targets.length === 0) return;

  intend(resource, () => ({ title, after: targets.map((target) => named(owner, target)) }));
}

/** The resources of a construct, or of the constructs that a name means to `owner`. */
export function named(owner: IConstruct, target: string | IConstruct): Named {
  const constructs = typeof target === 'string' ? lookUp(owner, target) : [target];
  const resources = constructs.flatMap(({ node }) => node.findAll().filter(TerraformResource.isTerraformResource));
  return {
    name: typeof target === 'string' ? target : target.node.id,
    addresses: resources.map(addressOf),
  };
}

/** Looks beside `owner`, then beside each of its parents. evenkeel.yaml keeps each kind in a scope named `@KIND`. */
function lookUp(owner: IConstruct, id: string): IConstruct[] {
  const scopes = owner.node.scopes.slice(TerraformStack.of(owner).node.scopes.length - 1, -1).reverse();
  for (const scope of scopes.filter(({ node }) => !node.id.startsWith('@'))) {
    const homes = [scope, ...scope.node.children.filter(({ node }) => node.id.startsWith('@'))];
    const found = homes.flatMap(({ node }) => node.tryFindChild(id)).filter(Construct.isConstruct);
    if (found.length > 0) return found.length > 1 ? found.filter((construct) => construct !== owner) : found;
  }
  return [];
}
