// A canary's pod must be judged before Terraform changes the Deployment, so the new template goes to a twin first.
// The twin has no replicas. It gives the step that template as the API server has read it.
import { TWIN_LABEL, TWIN_RESOURCE_SUFFIX, TWIN_SUFFIX } from '../../contracts/canary';
import { Fields } from '../../kubernetes/fields';
import { KubeObject } from '../../kubernetes/kube-object';
import { blocksOf, stringsIn, type JsonObject } from '../../util/json';
import type { Module } from '../module';

/** The twin is no workload, so `module` does not list it. It waits for all that the Deployment does, but `except`. */
export function addTwin(module: Module, deployment: KubeObject, except: readonly string[]): KubeObject {
  const { type, isManifest, fields, body } = deployment;
  const selector = { [TWIN_LABEL]: 'true' };
  const template = new Fields(structuredClone(deployment.template?.json ?? {}), fields.spelling);
  template.ensure('metadata').merge('labels', selector);

  const spec = new Fields({ template: template.json }, fields.spelling);
  spec.set('replicas', isManifest ? 0 : '0');
  spec.set('revisionHistoryLimit', 0);
  spec.set('selector', { matchLabels: selector });
  const metadata = { name: `${deployment.name}${TWIN_SUFFIX}`, namespace: deployment.metadata?.get('namespace') };
  const object = { metadata, spec: spec.json };

  const twin: JsonObject = {
    ...(isManifest
      ? { manifest: { apiVersion: 'apps/v1', kind: 'Deployment', ...object }, computed_fields: body.computed_fields }
      : { ...object, wait_for_rollout: false }),
    provider: body.provider,
    ...deployment.repetition,
    depends_on: stringsIn(body.depends_on).filter((address) => !except.includes(address)),
  };
  const name = deployment.resourceName + TWIN_RESOURCE_SUFFIX;
  ((module.configuration.resource as JsonObject)[type] as JsonObject)[name] = twin;
  const moves = blocksOf(module.configuration.moved);
  const from = moves.find(({ to }) => to === deployment.address)?.from;
  // Two resources cannot both be the one twin, so it moves when its Deployment does.
  if (from && module.intentOf(deployment.address).movedFrom)
    module.configuration.moved = [...moves, { from: `${from}${TWIN_RESOURCE_SUFFIX}`, to: `${type}.${name}` }];
  return KubeObject.of(type, name, twin) as KubeObject;
}
