// Terraform cannot manage a Job: its template cannot change, its TTL deletes it, and a failure leaves it in the way.
// So Terraform manages the template, in a CronJob that never fires, and a step makes each Job from that.
import { JOB_ANNOTATION, SUCCEEDED_ANNOTATION } from '../../contracts/job';
import { toAnnotations } from '../../contracts/settings';
import { Fields } from '../../kubernetes/fields';
import { type KubeObject, MANIFEST } from '../../kubernetes/kube-object';
import { CRON_JOB_NAME_LIMIT } from '../../kubernetes/limits';
import { literalText } from '../../terraform/template';
import { shorten } from '../../util/hash';
import { blocksOf, type Json, type JsonObject, stringsIn } from '../../util/json';
import { tolerateAnnotation } from '../meta-arguments';
import type { Module } from '../module';
import { redirectReferences } from '../references';
import { providerTimeout } from '../rollout/gates';

/** The CronJob is suspended, and even if someone resumes it, there is no such day. */
const NEVER = '0 0 31 2 *';
const BELOW_SPEC = { typed: '.job_template[0].spec[0]', manifest: '.jobTemplate.spec' };

export function convertJobs(module: Module): void {
  const moves = new Map<string, string>();
  for (const job of module.objects('Job').sort((a, b) => (a.address < b.address ? -1 : 1))) {
    const reason = reasonToLeave(module, job);
    if (!reason) moves.set(job.address, convert(module, job));
    else {
      const message = `${module.title(job)} is left to the provider, because ${reason}. It does not run again for a change of its config, and its TTL makes each apply run it again.`;
      module.note('warning', job.address, message);
    }
  }
  if (moves.size > 0) redirectReferences(module, moves, BELOW_SPEC);
}

function reasonToLeave(module: Module, job: KubeObject): string | undefined {
  const { spec, metadata, body, pod } = job;
  if (!spec || !metadata || !pod) return 'its spec or metadata is generated';
  if (module.settingsOf(job).gate === false) return 'its gate is off';
  if (String(body.wait_for_completion) === 'false') return 'wait_for_completion is false';
  if (spec.has('suspend') && spec.literal('suspend') !== 'false') return 'it is suspended';
  return spec.literal('manualSelector') === 'true' ? 'it has a selector of its own' : undefined;
}

function convert(module: Module, job: KubeObject): string {
  const type = job.isManifest ? MANIFEST : 'kubernetes_cron_job_v1';
  let name = job.isManifest ? `${job.resourceName}_template` : job.resourceName;
  while (module.resource(`${type}.${name}`)) name += '_job';

  // The step does the waiting.
  const { wait, wait_for, wait_for_completion, timeouts, ...body } = job.body;
  const holder = holderOf(module, job);
  if (job.isManifest) body.manifest = { ...holder, apiVersion: 'batch/v1', kind: 'CronJob' };
  else Object.assign(body, holder);
  redirectOwnPaths(body);

  module.remove(job);
  const address = module.add(type, name, body);
  module.formerAddresses.set(address, job.address);
  tolerateAnnotation(module.objectAt(address) as KubeObject, 'workload', SUCCEEDED_ANNOTATION);
  // A Job that is in state stays in the cluster, and the step takes it over.
  module.forget(job.address);
  return address;
}

function holderOf(module: Module, job: KubeObject): JsonObject {
  const { spelling } = job.fields;
  const metadata = job.metadata ?? new Fields({}, spelling);
  const name = job.name ?? generatedName(job);

  const template = new Fields({ metadata: {}, spec: job.fields.get('spec') }, spelling);
  template.ensure('metadata').set('labels', structuredClone(metadata.get('labels')));
  metadata.set('generateName', undefined);
  metadata.set('name', holderName(module, job, name));
  metadata.merge('annotations', { [JOB_ANNOTATION]: name });

  const gateTimeoutSeconds = module.settingsOf(job).gateTimeoutSeconds ?? providerTimeout(job);
  metadata.merge('annotations', toAnnotations({ gateTimeoutSeconds }));

  const spec = new Fields({ schedule: NEVER, suspend: true }, spelling);
  spec.json[spelling === 'api' ? 'jobTemplate' : 'job_template'] = job.isManifest
    ? { ...template.json, metadata: metadata.has('labels') ? template.json.metadata : undefined }
    : template.json;
  return { metadata: metadata.json, spec: spec.json };
}

/** A Job whose name the API server would make up gets the start of that name. */
function generatedName({ metadata, resourceName, body }: KubeObject): string {
  const start = String(metadata?.get('generateName') ?? resourceName).replace(/-+$/, '');
  if (body.count !== undefined) return `${start}-\${count.index}`;
  return body.for_each === undefined ? start : `${start}-\${substr(sha256(each.key), 0, 8)}`;
}

/** The Job's own name, so that references to it keep their value, unless a CronJob cannot have that. */
function holderName(module: Module, job: KubeObject, name: Json): Json {
  const text = literalText(module.resolve(name));
  if (text === undefined) return name;
  const taken = module.named('CronJob', name, job).some((other) => module.show(other.name) === text);
  return taken || text.length > CRON_JOB_NAME_LIMIT ? shorten(`${text}-job`, CRON_JOB_NAME_LIMIT) : name;
}

/** Moves the paths that a Job's own block lists to where those fields are in a CronJob. */
function redirectOwnPaths(body: JsonObject): void {
  const [lifecycle] = blocksOf(body.lifecycle);
  if (Array.isArray(lifecycle?.ignore_changes)) {
    lifecycle.ignore_changes = stringsIn(lifecycle.ignore_changes).map((path) =>
      path
        .replace(/^spec(\[0\]|\.0)/, `$&${BELOW_SPEC.typed}`)
        .replace(/^manifest\.spec(?=\.)/, `$&${BELOW_SPEC.manifest}`),
    );
  }
  if (Array.isArray(body.computed_fields))
    body.computed_fields = stringsIn(body.computed_fields).map((path) =>
      path.replace(/^spec(?=\.)/, `$&${BELOW_SPEC.manifest}`),
    );
}
