import type * as Bindings from '@cdktf/provider-kubernetes/lib/deployment-v1';
import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { MAP_FIELDS, providerName } from '../../kubernetes/spelling';
import { throwIfAny } from '../../util/errors';
import { blocksOf, isObject, type Json, type JsonObject } from '../../util/json';
import { didYouMean } from '../../util/suggest';

const MAPS = new Set([...MAP_FIELDS].map(providerName));
const camel = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Refuses a pod field that the provider's Deployment lacks, going by its own bindings. */
export function checkProviderFields(construct: Construct, pod: JsonObject): void {
  const bindings = require('@cdktf/provider-kubernetes/lib/deployment-v1') as Record<string, unknown> & typeof Bindings;
  const unknown = (block: JsonObject, type: string, path: string): string[] => {
    // Given nothing, a block's mapper still lists every field.
    const mapper = bindings[`${type}ToTerraform`] as ((block: object) => object) | undefined;
    if (!mapper || Token.isUnresolved(block)) return [];
    const known = Object.keys(mapper({}));
    return Object.entries(block).flatMap(([field, value]: [string, Json]) => {
      if (!known.includes(field)) {
        const hint = didYouMean(camel(field), known.map(camel)) || ' If Kubernetes has it, set asManifest: true.';
        return [`the provider's Deployment has no field ${path}${camel(field)}.${hint}`];
      }
      if (MAPS.has(field) || !(isObject(value) || Array.isArray(value))) return [];
      return blocksOf(value).flatMap((item) => unknown(item, type + camel(`_${field}`), `${path}${camel(field)}.`));
    });
  };
  const messages = unknown(pod, 'deploymentV1SpecTemplateSpec', '');
  throwIfAny(messages.map((message) => ({ where: construct.node.path, message })));
}
