import type { HandoverGoal } from '../../contracts/handover';
import { confirmationOf, type StepDefinition, unmarked } from '../../contracts/step';
import { servingSeconds, trafficOf } from '../../contracts/traffic';
import type { KubeObject } from '../../kubernetes/kube-object';
import { isRecreated } from '../../kubernetes/safety';
import { dependOn } from '../../terraform/graph';
import { overEntries } from '../../terraform/repetition';
import { escapeText, interpolate, parseTemplate, toHcl } from '../../terraform/template';
import { sha256 } from '../../util/hash';
import { blocksOf, type Json, type JsonObject } from '../../util/json';
import { mayHoldCredential } from '../credentials';
import type { Module } from '../module';
import { ipTargetServices, usualDrainSeconds } from '../rollout/aws-load-balancer';
import { gateAddress, isGated } from '../rollout/gates';
import { serviceFinder } from '../services';
import { stepName } from '../steps';

/**
 * Lets a pod that is already running give way to its Deployment in one apply. Terraform forgets the pod,
 * one step labels it, and after the gate another takes it out of service. With no such pod, both do nothing.
 */
export function addHandovers(module: Module): void {
  if (module.formerAddresses.size === 0) return;
  const servicesOf = serviceFinder(module);
  const ipTargets = ipTargetServices(module);
  for (const [address, podAddress] of module.formerAddresses) {
    const deployment = module.object('Deployment', address);
    if (!deployment) continue;
    const title = module.title(deployment).replace('Deployment', 'Pod');
    if (isGated(module, deployment)) {
      const ipTarget = servicesOf(deployment).some((service) => ipTargets.has(service));
      const settings = module.settingsOf(deployment);
      // The step adds the stated traffic to a plain wait by itself, but does not know how slow an IP target is.
      const usual = usualDrainSeconds(ipTarget);
      const { drainSeconds = ipTarget ? servingSeconds(settings, usual) : usual } = settings;
      addHandover(module, deployment, podAddress, drainSeconds);
      module.note('info', address, `${title} becomes a Deployment. If it is running, it hands over during the apply.`);
    } else {
      const message = `${title} becomes a Deployment. With gates off there is no handover: if it is running, it is deleted at once.`;
      module.note('warning', address, message);
    }
  }
}

function addHandover(module: Module, deployment: KubeObject, podAddress: string, drainSeconds: number): void {
  const { configuration } = module;
  module.forget(podAddress);

  // Two stacks or modules can have the same address in one namespace, but not the same name too.
  const id = sha256(`${podAddress} ${module.show(deployment.name)}`).slice(0, 12);
  const connection = module.connection(deployment.body);
  const step = (action: HandoverGoal['action'], more: JsonObject = {}): StepDefinition<'handover'> => ({
    step: 'handover',
    covers: [podAddress, deployment.address],
    goal: { id, action, pods: declaredPods(deployment), drainSeconds, ...siblingsOf(module, deployment), ...more },
    secrets: { kube: connection },
  });

  // The claim comes before the Deployment, so it is in state whatever fails later, and a destroy can clean up through it.
  const stored = mayHoldCredential(connection) ? undefined : { connection: unmarked(toHcl(connection)) };
  // A cluster that is already gone must not block a destroy.
  const claim = {
    ...step(isRecreated(deployment.spec) ? 'stop' : 'claim', stored),
    onDestroy: stored && ('continue' as const),
  };
  dependOn(deployment.body, module.addStep(stepName('claim', deployment), claim, deployment.address));

  const meta = { depends_on: [confirmationOf(gateAddress(deployment))] };
  const traffic = trafficOf(module.settingsOf(deployment));
  const retired = module.addStep(stepName('retire', deployment), { ...step('retire', traffic && { traffic }), meta });
  // State from the first release has the confirmation under this name.
  const from = `terraform_data.${stepName('retired', deployment)}`;
  configuration.moved = [...blocksOf(configuration.moved), { from, to: retired }];

  const [gate] = blocksOf(blocksOf(module.resource(gateAddress(deployment))?.body.input)[0]?.goal);
  const index = deployment.instance.slice(deployment.address.length).replace(/\[(.+)\]/, '[${jsonencode($1)}]');
  const importId = deployment.isManifest ? 'apiVersion=v1,kind=Pod,namespace=NAMESPACE,name=NAME' : 'NAMESPACE/NAME';
  if (gate) gate.handover = { id, podAddress: podAddress + index, importId };
}

function declaredPods({ name, namespace, body }: KubeObject): Json {
  const pod = { namespace, name: name ?? null };
  if (body.count !== undefined) {
    return interpolate(`[for count in [for index_ in range(${toHcl(body.count)}) : {index = index_}] : ${toHcl(pod)}]`);
  }
  if (body.for_each === undefined) return [pod];
  return interpolate(overEntries('each', body.for_each, toHcl(pod)));
}

function siblingsOf(module: Module, deployment: KubeObject): JsonObject {
  if (deployment.name !== undefined && deployment.instance === deployment.address) return {};
  const perInstance = (value: Json) => /\b(count\.index|each\.(key|value))/.test(String(value));
  const labels = Object.entries(blocksOf(module.resolve(deployment.metadata?.get('labels')))[0] ?? {}).filter(
    ([, value]) => !perInstance(value),
  );

  const parts = parseTemplate(
    String(module.resolve(deployment.name ?? deployment.metadata?.get('generateName') ?? '')),
  );
  if (parts.some(({ type }) => type === 'directive')) return {};
  const pattern = parts.map(({ type, source }) => {
    if (type === 'text') return escapeText(source.replaceAll('.', '\\.'));
    if (!perInstance(source)) return interpolate(source);
    return /^\s*count\.index(\s*\+\s*\d+)?\s*$/.test(source) ? '\\d+' : '.+';
  });
  // A loose name alone could match somebody else's pod.
  if (pattern.includes('.+') && labels.length === 0) return {};
  const namePattern = pattern.join('') + (deployment.name === undefined ? '[a-z0-9]{5}' : '');
  return { siblings: { namePattern, labels: Object.fromEntries(labels) } };
}
