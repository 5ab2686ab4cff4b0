import { type TerraformResource, TerraformStack } from 'cdktf';
import { Construct, type IConstruct } from 'constructs';
import type { Program } from '../contracts/steps';
import type { PassOptions } from '../passes';
import type { Intent } from '../passes/intent';

const ID = '@declarations';

export function addressOf({ terraformResourceType, friendlyUniqueId }: TerraformResource): string {
  return `${terraformResourceType}.${friendlyUniqueId}`;
}

/**
 * What the constructs of one stack have declared beside their Terraform JSON. The functions in it are called at synth,
 * so that they can name what is declared further down.
 */
export class Declarations extends Construct {
  /** Our own resources by address, with the place that messages give for each. */
  readonly resources = new Map<string, { readonly origin: string }>();
  readonly intents = new Map<TerraformResource, () => Intent>();
  /** For each local that is a fingerprint, the addresses of its resources. */
  readonly fingerprints = new Map<string, () => string[]>();
  /** The programs that providers run. The passes know those of steps. */
  readonly programs = new Set<Program>();

  static of(construct: IConstruct): Declarations {
    const stack = TerraformStack.of(construct);
    return (stack.node.tryFindChild(ID) as Declarations | undefined) ?? new Declarations(stack, ID);
  }

  forPasses(): PassOptions {
    return {
      where: (address) => this.resources.get(address)?.origin,
      intents: new Map([...this.intents].map(([resource, intent]) => [addressOf(resource), intent()])),
      fingerprints: new Map([...this.fingerprints].map(([local, addresses]) => [local, addresses()])),
    };
  }
}

/** Adds to what is asked for a resource. */
export function intend(resource: TerraformResource, intent: () => Intent): void {
  const { intents } = Declarations.of(resource);
  const earlier = intents.get(resource);
  intents.set(resource, () => ({ ...earlier?.(), ...intent() }));
}
