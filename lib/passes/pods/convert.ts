import { Fields } from '../../kubernetes/fields';
import { MANIFEST, type KubeObject } from '../../kubernetes/kube-object';
import { interpolate, literalText, toHcl } from '../../terraform/template';
import { shorten } from '../../util/hash';
import { blocksOf, stringsIn, type Json, type JsonObject } from '../../util/json';
import type { Module } from '../module';
import { redirectReferences } from '../references';

/** The whole selector of a converted pod: no other pod has it, and no edit to the pod's labels changes it. */
const SELECTOR_LABEL = 'evenkeel/pod';
const LABEL_LIMIT = 63;

/** Turns each long-running bare pod into a Deployment of one, since a pod cannot roll. */
export function convertPods(module: Module): void {
  const moves = new Map<string, string>();
  for (const pod of module.objects('Pod').sort((a, b) => (a.address < b.address ? -1 : 1))) {
    const reason = reasonToLeave(module, pod);
    if (reason) module.note(reason.level, pod.address, `${module.title(pod)} stays a pod, because ${reason.because}.`);
    else moves.set(pod.address, convert(module, pod));
  }
  if (moves.size > 0) redirectReferences(module, moves, { typed: '.template[0].spec[0]', manifest: '.template.spec' });
}

function reasonToLeave(module: Module, pod: KubeObject): { level: 'info' | 'warning'; because: string } | undefined {
  const { spec, metadata } = pod;
  if (!spec || !metadata)
    return { level: 'warning', because: 'its spec or metadata is generated. Each change to it is downtime' };
  const policy = module.show(spec.get('restartPolicy') ?? 'Always');
  if (policy !== 'Always') return { level: 'info', because: `it may run once (restartPolicy is ${policy})` };
  if (spec.has('activeDeadlineSeconds') || stringsIn(pod.body.target_state).includes('Succeeded')) {
    return { level: 'info', because: 'it is meant to end' };
  }
  if (module.settingsOf(pod).convertPods === false) {
    return { level: 'warning', because: 'evenkeel/convert-pods is "false". Each change to it is downtime' };
  }
  const twin = module
    .named('Deployment', pod.name, pod)
    .find(
      (other) =>
        !module.formerAddresses.has(other.address) &&
        module.together(other, pod) &&
        module.show(other.name) === module.show(pod.name),
    );
  return twin && { level: 'warning', because: `${twin.address} has its name. Rename one of them` };
}

function convert(module: Module, pod: KubeObject): string {
  const type = pod.isManifest ? MANIFEST : 'kubernetes_deployment_v1';
  // `pod_web` becomes `deployment_web`, as the same YAML would if its author converted it.
  let name = pod.isManifest ? `deployment_${pod.resourceName.replace(/^pod_/, '')}` : pod.resourceName;
  while (module.resource(`${type}.${name}`)) name += '_pod';

  const { target_state, ...body } = pod.body;
  const deployment = deploymentOf(module, pod);
  if (pod.isManifest) {
    // These wait for fields of a pod.
    delete body.wait;
    delete body.wait_for;
    body.manifest = { ...deployment, apiVersion: 'apps/v1', kind: 'Deployment' };
  } else Object.assign(body, deployment);
  redirectOwnPaths(body);

  module.remove(pod);
  const address = module.add(type, name, body);
  module.formerAddresses.set(address, pod.address);
  const converted = module.object('Deployment', address);
  if (converted) module.report(converted).convertedFrom = 'Pod';
  return address;
}

function deploymentOf(module: Module, pod: KubeObject): JsonObject {
  const { spelling } = pod.fields;
  const metadata = pod.metadata ?? new Fields({}, spelling);
  const selector = { [SELECTOR_LABEL]: labelValue(module.resolve(pod.name ?? generatedName(pod))) };

  const template = new Fields({ metadata: {}, spec: pod.fields.get('spec') }, spelling);
  for (const field of ['labels', 'annotations'])
    template.ensure('metadata').set(field, structuredClone(metadata.get(field)));
  template.ensure('metadata').merge('labels', selector);
  // These steer evenkeel from the Deployment, where an edit to them restarts nothing.
  for (const annotations of blocksOf(template.at('metadata')?.get('annotations'))) {
    for (const key of Object.keys(annotations)) if (key.startsWith('evenkeel/')) delete annotations[key];
  }

  const spec = new Fields({ template: template.json }, spelling);
  spec.set('replicas', pod.isManifest ? 1 : '1');
  spec.set('selector', { matchLabels: selector });
  // The Deployment keeps the pod's own labels alone, so a Service that copies them selects old and new pods alike.
  return { metadata: metadata.json, spec: spec.json };
}

/** For a pod whose name the API server makes up. */
function generatedName({ resourceName, body }: KubeObject): string {
  if (body.count !== undefined) return `${resourceName}-\${count.index}-0`;
  return body.for_each === undefined ? `${resourceName}-0` : `${resourceName}-\${substr(sha256(each.key), 0, 8)}`;
}

/** A name can be longer than a label. Both branches follow `shorten`. */
function labelValue(name: Json): string {
  const text = literalText(name);
  if (text !== undefined) return shorten(text.replace(/^[_-]/, 'x$&'), LABEL_LIMIT);
  const code = `tostring(${toHcl(name)})`;
  return interpolate(
    `length(${code}) > ${LABEL_LIMIT} ? "\${substr(${code}, 0, ${LABEL_LIMIT - 8})}\${substr(sha256(${code}), 0, 8)}" : ${code}`,
  );
}

/** Moves the paths that a pod's own block lists to where those fields are in a Deployment. */
function redirectOwnPaths(body: JsonObject): void {
  const redirect = (paths: Json, template: string) =>
    stringsIn(paths).flatMap((path) => {
      if (/^spec\b/.test(path)) return [template + path];
      return /^metadata(\[0\]|\.0)?\.(labels|annotations)/.test(path) ? [path, template + path] : [path];
    });
  const [lifecycle] = blocksOf(body.lifecycle);
  if (Array.isArray(lifecycle?.ignore_changes))
    lifecycle.ignore_changes = redirect(lifecycle.ignore_changes, 'spec[0].template[0].');
  if (Array.isArray(body.computed_fields)) body.computed_fields = redirect(body.computed_fields, 'spec.template.');
}
