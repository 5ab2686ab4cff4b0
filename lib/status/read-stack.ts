import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { recordIn } from '../contracts/step';
import { terraformFilesIn } from '../formats/hcl/files';
import { configurationOf, parseModule, readSources } from '../formats/hcl/module';
import { type Terraform, variableFlags, type Variables } from '../runtime/terraform';
import { literalOf, toHcl } from '../terraform/template';
import { EvenkeelError } from '../util/errors';
import { type Json, type JsonObject, stringsIn } from '../util/json';
import { shellWord } from '../util/shell';
import type { AppliedStack } from './area';
import { lastDeploy, type LastDeploy } from './last-deploy';
import { resourcesIn } from './state';
import { coveredByFailures } from './steps';
import { nameOf, variablesIn } from './variables';

export interface ReadStack extends AppliedStack {
  readonly deploy?: LastDeploy;
  /** Those of the last deploy, and over them the ones that were given. */
  readonly variables: Variables;
  /** Whether `command` leaves out a sensitive value that Terraform would not ask for. */
  readonly hidesVariable: boolean;
}

/** Reads the state and the configuration of a stack whose folder has been initialized. */
export async function readStack(
  name: string,
  path: string,
  terraform: Terraform,
  given: Variables = {},
): Promise<ReadStack> {
  const state = await terraform.run(['state', 'pull']);
  const [resources, deploy] = [resourcesIn(state), lastDeploy(terraform, state)];
  const configuration = await readConfiguration(path);
  const declared = variablesIn(configuration);
  const values = new Map([...(deploy?.var ?? []), ...(given.var ?? [])].map((value) => [nameOf(value), value]));
  const variables = {
    var: [...values.values()].filter((value) => declared.has(nameOf(value))),
    varFile: [...new Set([...(deploy?.varFile ?? []), ...(given.varFile ?? []).map((file) => resolve(file))])],
  };
  const hidden = variables.var.filter((value) => declared.get(nameOf(value))?.sensitive);
  const shownFlags = variableFlags({ ...variables, var: variables.var.filter((value) => !hidden.includes(value)) });
  const failed = coveredByFailures(resources);

  // `terraform console` locks the state, so evaluations run one at a time.
  let turn: Promise<unknown> = Promise.resolve();
  return {
    name,
    configuration,
    resources,
    deploy,
    variables,
    hidesVariable: hidden.some((value) => 'default' in (declared.get(nameOf(value)) ?? {})),
    steps: (step) =>
      resources.flatMap((resource) => {
        const record = recordIn(resource.values, step);
        return record ? [{ ...resource, ...record }] : [];
      }),
    hasFailed: (address) => failed.has(address),
    evaluate(value) {
      const result = turn.then(() => evaluate(terraform, value, variables));
      turn = result.catch(() => {});
      return result;
    },
    command: (...args) => [terraform.program, `-chdir=${path}`, ...args, ...shownFlags].map(shellWord).join(' '),
  };
}

/** A stack that was synthesized from `.tf` files keeps its providers in copies of them, and not in cdk.tf.json. */
export async function readConfiguration(path: string): Promise<JsonObject> {
  const isMirror = terraformFilesIn(path).some((name) => name !== 'cdk.tf.json');
  if (isMirror) return configurationOf(parseModule(await readSources(path)));
  return JSON.parse(readFileSync(join(path, 'cdk.tf.json'), 'utf8')) as JsonObject;
}

async function evaluate(terraform: Terraform, value: Json, variables: Variables): Promise<Json> {
  if (stringsIn(value).every((text) => literalOf(text) === text)) return value;
  const input = `base64encode(nonsensitive(sensitive(jsonencode(${toHcl(value)}))))`;
  const encoded = /^"([\w+/=]*)"$/m.exec(
    await terraform.run(['console', '-no-color', ...variableFlags(variables)], { input }),
  )?.[1];
  if (encoded) return JSON.parse(Buffer.from(encoded, 'base64').toString()) as Json;
  throw new EvenkeelError('A value is not known yet. Set each variable of the stack as TF_VAR_NAME, or apply it.');
}
