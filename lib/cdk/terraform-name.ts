import { TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { identifier } from '../terraform/identifier';

/**
 * The name for a construct's resources: its path below the stack, as `shop_web`. An id that starts with `@` only
 * groups, and is left out. With `ownId`, it is the name that they would have if the construct had that id.
 */
export function terraformName(construct: Construct, ownId = construct.node.id): string {
  const depth = TerraformStack.of(construct).node.scopes.length;
  const ids = construct.node.scopes.slice(depth).map((scope) => (scope === construct ? ownId : scope.node.id));
  return identifier(ids.filter((id) => !id.startsWith('@')).join('_'));
}
