import { Lazy, ref, Token } from 'cdktf';
import type { IConstruct } from 'constructs';
import { FINGERPRINT_PREFIX } from '../contracts/ordering-hint';
import { sha256 } from '../util/hash';
import { named } from './after';
import { RolloutStack } from './rollout-stack';

/**
 * A string that changes exactly when the definition of a resource does, or of any resource in a construct.
 * That includes the values that it refers to and, for a workload, the config that it reads.
 */
export function fingerprintOf(target: IConstruct): string {
  return fingerprint(target, 'of', [target]);
}

/** @internal */
export function fingerprint(owner: IConstruct, purpose: string, targets: readonly (string | IConstruct)[]): string {
  const stack = RolloutStack.around(owner);
  const local = `${FINGERPRINT_PREFIX}${purpose}_${sha256(owner.node.path).slice(0, 12)}`;
  const produce = () => targets.flatMap((target) => named(owner, target).addresses);
  stack.addOverride(`locals.${local}`, Lazy.anyValue({ produce }));
  return Token.asString(ref(`local.${local}`, stack));
}
