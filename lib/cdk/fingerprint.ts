import { ref, Token } from 'cdktf';
import type { IConstruct } from 'constructs';
import { sha256 } from '../util/hash';
import { named } from './after';
import { Declarations } from './declarations';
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
  const local = `evenkeel_fingerprint_${purpose}_${sha256(owner.node.path).slice(0, 12)}`;
  Declarations.of(stack).fingerprints.set(local, () => targets.flatMap((target) => named(owner, target).addresses));
  return Token.asString(ref(`local.${local}`, stack));
}
