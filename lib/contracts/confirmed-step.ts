import { interpolate } from '../terraform/template';
import { blocksOf, type JsonObject } from '../util/json';
import { RECORD_VARIABLE, stepBody, type StepDefinition } from './step';

export const RUN_VARIABLE = 'EVENKEEL_RUN';
export const CONFIRMS_VARIABLE = 'EVENKEEL_CONFIRMS';

/**
 * The bodies of a step at `address` and of its confirmation, which is what others must wait for.
 * Terraform records a resource as created while its provisioner still runs, so after `kill -9` a lone step can pass
 * for done. The confirmation is then missing from the state, and the next apply finishes the work through it.
 */
export function confirmedStep(address: string, definition: StepDefinition): Record<'step' | 'confirm', JsonObject> {
  const step = stepBody(definition);
  const withVariables = (variables: JsonObject) =>
    blocksOf(step.provisioner).map((provisioner) => {
      const exec = provisioner['local-exec'] as JsonObject;
      return { 'local-exec': { ...exec, environment: { ...(exec.environment as JsonObject), ...variables } } };
    });
  const id = interpolate(`${address}.id`);
  return {
    step: { ...step, provisioner: withVariables({ [RUN_VARIABLE]: interpolate('self.id') }) },
    confirm: {
      triggers_replace: id,
      provisioner: withVariables({
        [RECORD_VARIABLE]: interpolate(`jsonencode(${address}.input)`),
        [CONFIRMS_VARIABLE]: id,
      }),
    },
  };
}
