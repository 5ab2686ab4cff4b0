import { Aspects, TerraformProvider, type IAspect, type TerraformStack } from 'cdktf';
import type { IConstruct } from 'constructs';
import { PlainProvider } from '../../cdk/providers';
import { CONNECTION_SETTINGS } from '../../contracts/connection';
import { blocksOf, type JsonObject } from '../../util/json';

/** At synth, gives a stack that has no Helm provider one that reaches the same cluster as its Kubernetes provider. */
export function implyHelmProvider(stack: TerraformStack): void {
  const aspects = Aspects.of(stack);
  if (!aspects.all.some((aspect) => aspect instanceof ImpliedProvider)) aspects.add(new ImpliedProvider(stack));
}

class ImpliedProvider implements IAspect {
  constructor(private readonly stack: TerraformStack) {}

  visit(construct: IConstruct): void {
    if (construct !== this.stack) return;
    const providers = this.stack.node.findAll().filter(TerraformProvider.isTerraformProvider);
    const named = (name: string) => providers.filter(({ terraformResourceType }) => terraformResourceType === name);
    if (named('helm').some(({ alias }) => !alias)) return;

    const declared = named('kubernetes')
      .find(({ alias }) => !alias)
      ?.toTerraform() as { provider: JsonObject } | undefined;
    const [block = {}] = blocksOf(declared?.provider.kubernetes);
    const settings = Object.entries(block)
      .filter(([key, value]) => CONNECTION_SETTINGS.includes(key) && value !== undefined)
      // One provider has a list of blocks where the other has one object.
      .map(([key, value]) => [key, key === 'exec' && Array.isArray(value) ? value[0] : value]);
    new PlainProvider(this.stack, 'helm', { kubernetes: Object.fromEntries(settings) as JsonObject });
  }
}
