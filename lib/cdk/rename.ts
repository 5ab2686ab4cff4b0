import type { Construct } from 'constructs';
import { intend } from './declarations';
import { PlainResource } from './plain-resource';
import { terraformName } from './terraform-name';

/**
 * Has a construct's resources take over the state that they had under another id. Someone who changes an id and keeps
 * the object's name has most likely used that name as the id, so that needs no `renamedFrom`.
 */
export function keepState(owner: Construct, { name, renamedFrom }: { name?: string; renamedFrom?: string }): void {
  const { id, children } = owner.node;
  const former = renamedFrom ?? name;
  if (former === undefined || former === id || former.includes('{')) return;
  const renamed = renamedFrom !== undefined && name === undefined;
  for (const resource of children.filter((child) => child instanceof PlainResource)) {
    const movedFrom = `${resource.terraformResourceType}.${terraformName(owner, former)}`;
    intend(resource, () => ({ movedFrom, renamed }));
  }
}
