import { CANARY_DEFAULTS, type CanarySettings } from '../../contracts/canary';
import { configReads } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { isRecreated } from '../../kubernetes/safety';
import { dependOn, reachedFrom } from '../../terraform/graph';
import { escapeText, interpolate } from '../../terraform/template';
import { groupBy } from '../../util/group';
import { type Json, mapStrings } from '../../util/json';
import { ignoredPath, ignoredPathOver } from '../meta-arguments';
import type { Module } from '../module';
import type { Step } from '../resources';
import { checksByGuarded } from '../rollout/checks';
import { declaredHashes } from '../rollout/declared';
import { gateAddress, gateGoal } from '../rollout/gates';
import { obstacleOf } from '../rollout/strategy';
import { goalOf, secretsOf, stepName } from '../steps';
import { addTwin } from './twin';

/** Has one pod of each new revision judged before its Deployment changes, so that a failure leaves nothing to undo. */
export function addCanaries(module: Module): void {
  const wanting = module.workloads().filter((workload) => module.settingsOf(workload).canary);
  if (wanting.length === 0) return;
  const checks = checksByGuarded(module);
  const holds = groupBy(module.steps.values(), ({ step, covers }) => (step === 'hold' ? covers : []));
  for (const workload of wanting) {
    const obstacle = obstacleToCanary(module, workload);
    const message = `${module.title(workload)} gets no canary, because ${obstacle}.`;
    if (!obstacle) addCanary(module, workload, checks.get(workload.address), holds.get(workload.address));
    else if (module.annotationsOf(workload)['evenkeel/canary'])
      module.refuse(workload.address, `${message} Turn its canary off.`);
    else module.note('warning', workload.address, message);
  }
}

function obstacleToCanary(module: Module, workload: KubeObject): string | undefined {
  const { kind, template, name, spec } = workload;
  if (kind !== 'Deployment') return 'only a Deployment can run one more pod';
  if (!module.resource(gateAddress(workload))) return 'its gate is off';
  if (!template?.at('spec') || template.isOpaque('metadata') || name === undefined)
    return 'its name or pod template is generated';
  const ignored =
    ignoredPathOver(workload, 'spec.template.spec') ??
    ignoredPath(workload, (field) => /\btemplate\.spec\b/.test(field));
  if (ignored) return `ignore_changes lists ${ignored}, so the code does not tell what would run`;
  return isRecreated(spec) || obstacleOf(module, workload) ? 'an old and a new pod cannot run at once' : undefined;
}

function addCanary(
  module: Module,
  deployment: KubeObject,
  checks: readonly Step[] = [],
  holds: readonly Step[] = [],
): void {
  const { canary } = module.settingsOf(deployment);
  const settings: CanarySettings = { ...CANARY_DEFAULTS, ...(typeof canary === 'object' && canary) };
  const twin = addTwin(
    module,
    deployment,
    holds.map(({ done }) => done),
  );
  const { instance, isManifest } = twin;
  const { timeoutSeconds, patienceSeconds } = gateGoal(module, deployment);
  const podChecks = checks.filter((check) => canAskCanary(module, check, deployment));

  const done = module.addStep(stepName('canary', deployment), {
    step: 'canary',
    covers: [deployment.address],
    goal: {
      ...gateGoal(module, twin),
      timeoutSeconds,
      patienceSeconds,
      deployment: deployment.name,
      canary: mapStrings(settings as Json, escapeText),
    },
    secrets: {
      kube: module.connection(deployment.body),
      checks: podChecks.map((check) => ({
        goal: goalOf(module, check.address),
        headers: interpolate(`try(${secretsOf(module, check)}.headers, null)`),
      })),
    },
    triggers: [deployment.name, deployment.namespace, ...declaredHashes(deployment.template?.json)],
    meta: {
      ...deployment.repetition,
      lifecycle: { replace_triggered_by: [isManifest ? instance : `${instance}.spec[0].template`] },
    },
  });
  dependOn(deployment.body, done);
  // A hold pauses the Deployment until its gate runs, which a failed canary would never let happen.
  for (const { address } of holds) dependOn(module.resource(address)?.body ?? {}, done);
  warnOfSharedConfig(module, deployment);
}

/** Whether a check is aimed at pods, and needs nothing that comes after the Deployment. */
function canAskCanary(module: Module, check: Step, { address }: KubeObject): boolean {
  const goal = goalOf(module, check.address);
  return (
    Boolean(goal.kubernetes) &&
    !reachedFrom(module.configuration, [goal, interpolate(secretsOf(module, check))], /./).has(address)
  );
}

function warnOfSharedConfig(module: Module, deployment: KubeObject): void {
  const { restartsOn } = module.report(deployment);
  const inPlace = (deployment.pod ? configReads(deployment.pod) : [])
    .map(({ kind, name }) => `${kind}/${module.show(name)}`)
    .filter((name) => restartsOn.includes(name));
  if (inPlace.length === 0 || module.settingsOf(deployment).versionConfig) return;
  const message = `${module.title(deployment)} has a canary, but an edit to ${[...new Set(inPlace)].join(', ')} reaches its old pods before that is judged. Set versionConfig.`;
  module.note('warning', deployment.address, message);
}
