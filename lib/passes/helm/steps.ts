import { GATE_TIMEOUT_SECONDS } from '../../contracts/gate';
import { ORDERING_HINT, type OrderingHint } from '../../contracts/ordering-hint';
import { unmarked, type StepDefinition } from '../../contracts/step';
import { interpolate, toHcl } from '../../terraform/template';
import { blocksOf, stringsIn, type Json, type JsonObject } from '../../util/json';
import { checksumKey } from '../config/digest';
import { dependenciesOf } from '../graph';
import { dependOn } from '../meta-arguments';
import { stepName } from '../rollout/gates';
import { mayBeOn, type HelmRelease } from './release';

const HELM_TIMEOUT_SECONDS = 300;
/** The attributes that decide what Helm renders. */
const RENDERED_FROM = [
  'name',
  'namespace',
  'chart',
  'repository',
  'version',
  'values',
  'set',
  'set_list',
  'set_sensitive',
];

export function addReleaseSurvey(release: HelmRelease): void {
  const survey = addStep(
    release,
    'survey',
    { step: 'release-survey', triggers: [inputsHash(release)] },
    alongside(release),
  );
  dependOn(release.body, survey);
}

/** For a release that may be running with no preStop hooks. See `holdOldPods`. */
export function addReleaseHold(release: HelmRelease, settings: Json): void {
  const definition = { step: 'release-hold', goal: { settings } };
  dependOn(release.body, addStep(release, 'hold', definition, alongside(release)));
}

/** While Helm waits, it names no cause. This step runs beside it and does. */
export function addReleaseWatch(release: HelmRelease): void {
  const { atomic, wait, timeout, postrender } = release.body;
  if (!mayBeOn(atomic) && String(wait) === 'false') return;
  const inputs = inputsHash(release);
  (blocksOf(postrender)[0]?.args as string[]).push(`--inputs=${inputs}`);
  const goal = { inputs, timeoutSeconds: timeout ?? HELM_TIMEOUT_SECONDS };
  addStep(release, 'watch', { step: 'release-watch', goal, triggers: [inputs] }, alongside(release));
}

export function addReleaseGate(release: HelmRelease): void {
  const { module, instance, settings, address } = release;
  const followers = module.resources().filter(({ body }) => dependenciesOf(body).has(address));
  // Version 2 of the provider has `metadata` as a list.
  const revision = interpolate(`flatten([${instance}.metadata])[0].revision`);
  const goal = {
    revision,
    timeoutSeconds: settings.gateTimeoutSeconds ?? release.body.timeout ?? GATE_TIMEOUT_SECONDS,
    patienceSeconds: settings.gatePatienceSeconds,
  };
  const definition = { step: 'release-gate', covers: [address], goal, triggers: [revision] };
  // A release that is replaced starts again from revision 1.
  const gate = addStep(release, 'gate', definition, { lifecycle: { replace_triggered_by: [instance] } });
  for (const { body } of followers) dependOn(body, gate);
}

type Definition = Pick<StepDefinition, 'step'> & Partial<StepDefinition>;

function addStep(release: HelmRelease, job: string, { goal, ...definition }: Definition, meta: JsonObject): string {
  const { type, name } = release.resource;
  return release.module.addStep(
    stepName(job, { type, resourceName: name }),
    { covers: [], ...definition, goal: { release: release.identity, ...goal }, secrets: { kube: release.connection } },
    { ...release.repetition, ...meta },
  );
}

/** The meta-arguments of a step that may start when the release could. */
function alongside({ body }: HelmRelease): JsonObject {
  const hint = blocksOf(body['//'])[0]?.[ORDERING_HINT] as OrderingHint | undefined;
  // The release reports the names that mean nothing.
  const after = hint?.after
    ?.filter(({ addresses }) => addresses.length > 0)
    .map(({ name, addresses }) => ({ name, addresses: [...addresses] }));
  return {
    ...(body.depends_on && { depends_on: stringsIn(body.depends_on) }),
    ...(after && { '//': { [ORDERING_HINT]: { title: hint?.title, after } } }),
  };
}

function inputsHash({ body, module }: HelmRelease): string {
  const inputs = [
    interpolate(checksumKey(module)),
    ...RENDERED_FROM.map((name) => body[name]),
    blocksOf(body.postrender)[0]?.args,
  ];
  // Keyed, since values may be sensitive.
  return unmarked(`sha256(jsonencode(${toHcl(inputs)}))`);
}
