import type { Construct } from 'constructs';
import { confirmedStep } from '../contracts/confirmed-step';
import type { StepDefinition } from '../contracts/step';
import { late } from './late';
import { PlainResource } from './plain-resource';
import { terraformName } from './terraform-name';

/** Adds a step as `OWNER_JOB`, and its confirmation as `OWNER_JOB_done`. The definition may hold tokens. */
export function addConfirmedStep(owner: Construct, job: string, { secrets = {}, ...definition }: StepDefinition) {
  const name = `${terraformName(owner)}_${job}`;
  const bodies = (resolved?: typeof secrets) =>
    confirmedStep(`terraform_data.${name}`, { ...definition, secrets: resolved });
  const add = (part: 'step' | 'confirm', suffix: string) => {
    const { provisioner, ...attributes } = bodies()[part];
    const resource = new PlainResource(owner, job + suffix, {
      type: 'terraform_data',
      name: name + suffix,
      attributes,
    });
    resource.addOverride(
      'provisioner',
      late(secrets, (resolved) => bodies(resolved)[part].provisioner),
    );
    return resource;
  };
  return { step: add('step', ''), done: add('confirm', '_done') };
}
