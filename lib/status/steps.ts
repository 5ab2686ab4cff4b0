import { confirmationAddress, coveredBy, stepsAmong } from '../contracts/step-addresses';
import { STEPS } from '../contracts/steps';
import type { Finding, StateResource } from './area';

/** A finding for each resource that failed, and for each step that started and was never confirmed. */
export function unfinishedWork(
  resources: readonly StateResource[],
  failures: Readonly<Record<string, string>>,
  apply: string,
): (Finding & { readonly address: string })[] {
  const steps = stepsAmong(resources);
  const byAddress = new Map(resources.map((resource) => [resource.address, resource]));
  return resources.flatMap(({ address, tainted, values }): (Finding & { address: string })[] => {
    const step = steps.get(address);
    const subject = step ? `Step ${step.address.replace('terraform_data.', '')}` : address;
    if (tainted) {
      // Applying again as it is would repeat the failure, and may put back a release that was undone.
      const cause = failures[address] ? `: ${failures[address].replace(/\.$/, '')}` : ', whose output says why';
      const detail = `failed in the last apply${cause}. Mend the cause, and deploy again`;
      return [{ address, subject, state: 'broken', detail }];
    }
    if (step?.address !== address || !STEPS[step.record.step].confirmed) return [];
    if (byAddress.get(confirmationAddress(address))?.values.triggers_replace === values.id) return [];
    const detail = 'started, and is not known to have finished: an apply is under way, or was cut short';
    return [{ address, subject, state: 'pending', detail, fix: apply }];
  });
}

/** The addresses that a failed step covers. */
export function coveredByFailures(resources: readonly StateResource[]): Set<string> {
  const steps = stepsAmong(resources);
  const failed = resources.filter(({ tainted }) => tainted);
  return new Set(failed.flatMap(({ address }) => coveredBy(address, steps.get(address)?.record.covers ?? [])));
}
