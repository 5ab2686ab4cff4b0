import { TerraformStack, TerraformVariable } from 'cdktf';
import { Construct } from 'constructs';
import { refuse } from '../util/errors';

const GROUP = '@variables';

/** A token for the stack's sensitive variable of this name, which is declared on first use. */
export function sensitiveVariable(user: Construct, name: string): string {
  const stack = TerraformStack.of(user);
  const group = (stack.node.tryFindChild(GROUP) as Construct | undefined) ?? new Construct(stack, GROUP);
  const existing = [group, stack]
    .map(({ node }) => node.tryFindChild(name))
    .find((child) => child instanceof TerraformVariable);
  if (existing && !existing.sensitive)
    refuse(user.node.path, `the variable ${name} holds a secret. Declare it sensitive.`);
  if (existing) return existing.stringValue;

  const variable = new TerraformVariable(group, name, { type: 'string', sensitive: true });
  variable.overrideLogicalId(name);
  return variable.stringValue;
}
