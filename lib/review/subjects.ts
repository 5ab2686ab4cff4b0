import { isTwin, TWIN_SUFFIX } from '../contracts/canary';
import { JOB_ANNOTATION } from '../contracts/job';
import { coveredBy, isRecord, stepsAmong } from '../contracts/step-addresses';
import type { StepName } from '../contracts/steps';
import { KubeObject } from '../kubernetes/kube-object';
import { blocksOf } from '../util/json';
import { type Change, type Plan, UNKNOWN } from './plan';

/** What a resource of a plan is to its user. */
export interface Subject {
  /** As in "Deployment web". A step has the title of the object that it covers, or else "Step NAME". */
  readonly title: string;
  /** Set if the resource is ours: a step, its confirmation, or a record of a value. */
  readonly step?: StepName | 'record';
  readonly isConfirmation?: boolean;
  /** Whether it is a step that has the title of no object. */
  readonly standsAlone?: boolean;
}

/** The subject of each address of a plan. */
export function subjectsOf({ changes }: Plan): Map<string, Subject> {
  const titles = new Map(changes.map((change) => [change.address, titleOf(change)]));
  const steps = stepsAmong(changes.map(({ address, after, before }) => ({ address, values: after ?? before })));
  const subjectOf = (address: string): Subject => {
    const [step, title = address] = [steps.get(address), titles.get(address)];
    if (!step && isTwin(address)) return { title: title.replace(TWIN_SUFFIX, ''), step: 'canary' };
    if (!step) return isRecord(address) ? { title: address, step: 'record' } : { title };
    const [covered] = coveredBy(step.address, step.record.covers).flatMap((one) => titles.get(one) ?? []);
    return {
      title: covered ?? `Step ${step.address.replace('terraform_data.', '')}`,
      step: step.record.step,
      isConfirmation: step.address !== address,
      standsAlone: !covered,
    };
  };
  return new Map(changes.map(({ address }) => [address, subjectOf(address)]));
}

function titleOf({ type, address, before, after }: Change): string | undefined {
  const values = after ?? before ?? {};
  const object = KubeObject.of(type, address, values);
  const job = blocksOf(object?.metadata?.get('annotations'))[0]?.[JOB_ANNOTATION];
  if (job) return `Job ${String(job)}`;
  const [kind, name] = type === 'helm_release' ? ['Release', values.name] : [object?.kind, object?.name];
  return kind && typeof name === 'string' && name !== UNKNOWN ? `${kind} ${name}` : undefined;
}
