import { GATE_TIMEOUT_SECONDS } from '../../contracts/gate';
import { JOB_ANNOTATION } from '../../contracts/job';
import type { KubeObject } from '../../kubernetes/kube-object';
import { interpolate } from '../../terraform/template';
import type { Module } from '../module';
import { declaredHashes } from '../rollout/declared';
import { stepName } from '../rollout/gates';

/** Time for a Job that has passed its own deadline to say so. */
const DEADLINE_MARGIN_SECONDS = 60;

/** Runs each job through a step, once for each change of its pod or of the config that it reads. */
export function addJobRuns(module: Module): void {
  for (const job of module.jobs()) {
    const { instance, isManifest } = job;
    const metadata = isManifest ? `${instance}.manifest.metadata` : `${instance}.metadata[0]`;
    // A manifest's uid is always null, but is unknown while it is being created, which is enough.
    const uid = isManifest ? `try(${instance}.object.metadata.uid, null)` : `${metadata}.uid`;
    const { gatePatienceSeconds } = module.settingsOf(job);
    module.addStep(stepName('run', job), {
      step: 'job',
      covers: [job.address],
      goal: {
        name: interpolate(`${metadata}.annotations["${JOB_ANNOTATION}"]`),
        namespace: interpolate(job.reference('namespace')),
        template: interpolate(job.reference('name')),
        timeoutSeconds: timeoutOf(module, job),
        ...(gatePatienceSeconds && { patienceSeconds: gatePatienceSeconds }),
      },
      secrets: { kube: module.connection(job.body) },
      triggers: [interpolate(uid), ...declaredHashes(job.template?.json)],
      meta: job.repetition,
    });
  }
}

function timeoutOf(module: Module, job: KubeObject): number {
  const deadline = Number(job.spec?.at('jobTemplate', 'spec')?.literal('activeDeadlineSeconds'));
  return (
    module.settingsOf(job).gateTimeoutSeconds ?? (deadline ? deadline + DEADLINE_MARGIN_SECONDS : GATE_TIMEOUT_SECONDS)
  );
}
