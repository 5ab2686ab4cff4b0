import type { Json } from '../util/json';
import { confirmationOf, recordIn, type StepRecord } from './step';

/** One of the resources that a step is written as. */
export interface StepResource {
  readonly record: StepRecord;
  /** The address of the resource that holds the record. For a confirmation, that is another one. */
  readonly address: string;
}

/** The address of a step's confirmation, from that of any instance of the step in any module. */
export function confirmationAddress(address: string): string {
  return address.replace(/(?<=terraform_data\.)[\w-]+(?=(\[.*\])?$)/, confirmationOf);
}

/** The steps among the resources of a plan or a state, by their addresses and by those of their confirmations. */
export function stepsAmong(resources: readonly { address: string; values: Json }[]): Map<string, StepResource> {
  const steps = resources.flatMap(({ address, values }) => {
    const record = recordIn(values);
    return record ? [{ record, address }] : [];
  });
  return new Map([
    ...steps.map((step) => [confirmationAddress(step.address), step] as const),
    ...steps.map((step) => [step.address, step] as const),
  ]);
}

/** The full addresses that one instance of a step covers. A step is repeated with the same keys as what it covers. */
export function coveredBy(address: string, covers: readonly string[]): string[] {
  const [, module = '', key = ''] = /^(.*?)terraform_data\.[\w-]+(\[.*\])?$/.exec(address) ?? [];
  return covers.map((covered) => module + covered + key);
}

/** Whether a resource is one in which our passes keep a value between applies. Each is named `evenkeel_…`. */
export function isRecord(address: string): boolean {
  return /(^|\.)(terraform_data|kubectl_manifest)\.evenkeel_[\w-]+(\[.*\])?$/.test(address);
}
