import { Lazy } from 'cdktf';
import type { Construct } from 'constructs';
import { type StepDefinition, stepResources } from '../contracts/step';
import { type Program, programPath, type StepName } from '../contracts/steps';
import type { Json, JsonObject } from '../util/json';
import { Declarations } from './declarations';
import { late } from './late';
import { PlainResource } from './plain-resource';
import { terraformName } from './terraform-name';

/** A construct's step, named `OWNER_JOB`. Its definition may hold tokens. */
export class Step<Name extends StepName> {
  readonly resource: PlainResource;
  /** What others wait for: the step's confirmation, or else its own resource. */
  readonly done: PlainResource;
  private readonly name: string;

  constructor(owner: Construct, job: string, definition: StepDefinition<Name>) {
    this.name = `${terraformName(owner)}_${job}`;
    const [resource, done = resource] = stepResources(this.name, definition).map(([name]) => {
      return new PlainResource(owner, job + name.slice(this.name.length), {
        type: 'terraform_data',
        name,
        attributes: {},
      });
    }) as [PlainResource, PlainResource?];
    [this.resource, this.done] = [resource, done];
    this.define(definition);
  }

  /** Replaces the definition, for a step whose goal grows as other constructs are added. */
  define({ secrets, ...definition }: StepDefinition<Name>): void {
    const bodies = (resolved?: Json) =>
      stepResources(this.name, { ...definition, secrets: resolved as typeof secrets });
    for (const [index, [, { input, triggers_replace, ...meta }]] of bodies().entries()) {
      const resource = index === 0 ? this.resource : this.done;
      Object.assign(resource.attributes, { input, triggers_replace });
      // The secrets become one expression, which can be written only once their tokens are resolved.
      if (secrets)
        meta.provisioner = late(secrets as JsonObject, (resolved) => bodies(resolved)[index]?.[1].provisioner);
      // cdktf drops Terraform's own arguments from a resource's attributes.
      for (const [key, value] of Object.entries(meta)) resource.addOverride(key, value);
    }
  }
}

/** A token for a program's path. Each stack that uses the token gets a copy of the program. */
export function programToken(program: Program): string {
  return Lazy.stringValue({
    produce: ({ scope }) => {
      Declarations.of(scope).programs.add(program);
      return programPath(program);
    },
  });
}
