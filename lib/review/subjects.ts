import { isTwin, TWIN_SUFFIX } from '../contracts/canary';
import { JOB_ANNOTATION } from '../contracts/job';
import { coveredBy, stepsAmong } from '../contracts/step-addresses';
import type { StepName } from '../contracts/steps';
import { KubeObject } from '../kubernetes/kube-object';
import { blocksOf } from '../util/json';
import { type Change, type Plan, UNKNOWN } from './plan';

/** What a resource of a plan is to its user. */
export interface Subject {
  /** As in "Deployment web". A step has the title of what it covers. */
  readonly title: string;
  /** Set if the resource is one of our steps, or its confirmation. */
  readonly step?: StepName;
  readonly isConfirmation?: boolean;
}

/** The subject of each address of a plan. */
export function subjectsOf({ changes }: Plan): Map<string, Subject> {
  const titles = new Map(changes.map((change) => [change.address, titleOf(change)]));
  const steps = stepsAmong(changes.map(({ address, after, before }) => ({ address, values: after ?? before })));
  return new Map(
    changes.map(({ address }): [string, Subject] => {
      const step = steps.get(address);
      if (!step && isTwin(address))
        return [address, { title: `${titles.get(address)}`.replace(TWIN_SUFFIX, ''), step: 'canary' }];
      if (!step) return [address, { title: titles.get(address) ?? address }];
      const [covered] = coveredBy(step.address, step.record.covers).flatMap((one) => titles.get(one) ?? []);
      const title = covered ?? step.address.replace('terraform_data.', '');
      return [address, { title, step: step.record.step, isConfirmation: step.address !== address }];
    }),
  );
}

function titleOf({ type, address, before, after }: Change): string {
  const values = after ?? before ?? {};
  const object = KubeObject.of(type, address, values);
  const job = blocksOf(object?.metadata?.get('annotations'))[0]?.[JOB_ANNOTATION];
  if (job) return `Job ${String(job)}`;
  const [kind, name] = type === 'helm_release' ? ['Release', values.name] : [object?.kind, object?.name];
  return kind && typeof name === 'string' && name !== UNKNOWN ? `${kind} ${name}` : address;
}
