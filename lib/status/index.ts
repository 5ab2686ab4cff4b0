import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { configurationOf, parseModule, readSources } from '../formats/hcl/module';
import { Terraform } from '../runtime/terraform';
import { literalOf, toHcl } from '../terraform/template';
import { EvenkeelError } from '../util/errors';
import { blocksOf, stringsIn, type Json, type JsonObject } from '../util/json';
import { broken, type AppliedStack, type Finding } from './area';
import { inspect as eks } from './areas/eks';
import { inspect as fleets } from './areas/fleets';
import { inspect as linode } from './areas/linode';
import { inspect as workloads } from './areas/workloads';
import { resourcesIn } from './state';

export interface StackStatus {
  readonly name: string;
  readonly findings: readonly Finding[];
}

const AREAS = { eks, fleets, linode, workloads };
const QUIET = ['-input=false', '-no-color'];
const CHANGES_SHOWN = 5;

/** Compares what runs with the state, and the state with what was synthesized. It changes neither. */
export async function statusOf({ name, path }: { name: string; path: string }): Promise<StackStatus> {
  const terraform = new Terraform(resolve(path));
  const previous = process.cwd();
  try {
    await terraform.run(['init', ...QUIET]);
    const stack = await readStack(name, path, terraform);
    if (stack.resources.length === 0) {
      return {
        name,
        findings: [{ subject: 'Stack', state: 'pending', detail: 'not applied', fix: stack.command('apply') }],
      };
    }
    process.chdir(terraform.folder);
    const findings = await Promise.all([...askAreas(stack), unappliedChanges(stack, terraform)]);
    return { name, findings: [...findings.flat(), ...failedSteps(stack)] };
  } catch (error) {
    return { name, findings: [broken('State', error)] };
  } finally {
    process.chdir(previous);
  }
}

async function readStack(name: string, path: string, terraform: Terraform): Promise<AppliedStack> {
  const resources = resourcesIn(await terraform.run(['state', 'pull']));
  const word = (text: string) => (/^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  // `terraform console` locks the state, so evaluations run one at a time.
  let turn: Promise<unknown> = Promise.resolve();
  return {
    name,
    configuration: await readConfiguration(path),
    resources,
    steps: <Goal>(step: string) =>
      resources.flatMap((resource) => {
        const [record] = blocksOf(resource.values.input);
        return record?.evenkeel === 1 && record.step === step ? [{ ...resource, goal: record.goal as Goal }] : [];
      }),
    evaluate(value) {
      const result = turn.then(() => evaluate(terraform, value));
      turn = result.catch(() => {});
      return result;
    },
    command: (...args) => [terraform.program, `-chdir=${path}`, ...args].map(word).join(' '),
  };
}

/** A stack that was synthesized from `.tf` files keeps its providers in copies of them, and not in cdk.tf.json. */
async function readConfiguration(path: string): Promise<JsonObject> {
  const isMirror = readdirSync(path).some((name) => /\.tf(\.json)?$/.test(name) && name !== 'cdk.tf.json');
  if (isMirror) return configurationOf(parseModule(await readSources(path)));
  return JSON.parse(readFileSync(join(path, 'cdk.tf.json'), 'utf8')) as JsonObject;
}

async function evaluate(terraform: Terraform, value: Json): Promise<Json> {
  if (stringsIn(value).every((text) => literalOf(text) === text)) return value;
  const input = `base64encode(nonsensitive(sensitive(jsonencode(${toHcl(value)}))))`;
  const encoded = /^"([\w+/=]*)"$/m.exec(await terraform.run(['console', '-no-color'], { input }))?.[1];
  if (encoded) return JSON.parse(Buffer.from(encoded, 'base64').toString()) as Json;
  throw new EvenkeelError('A value is not known yet. Set the variables of the stack as TF_VAR_NAME, or apply it.');
}

function askAreas(stack: AppliedStack): Promise<Finding[]>[] {
  return Object.entries(AREAS).map(([subject, inspect]) =>
    inspect(stack).catch((error: unknown) => [broken(subject, error)]),
  );
}

function failedSteps({ resources, command }: AppliedStack): Finding[] {
  return resources
    .filter(({ tainted }) => tainted)
    .map(({ address }) => ({
      subject: address,
      state: 'broken',
      detail: 'failed in the last apply',
      fix: command('apply'),
    }));
}

interface PlanMessage {
  readonly type: string;
  readonly change?: { readonly action: string; readonly resource: { readonly addr: string } };
}

async function unappliedChanges({ command }: AppliedStack, terraform: Terraform): Promise<Finding[]> {
  const subject = 'Configuration';
  const plan = await terraform.run(['plan', '-json', '-refresh=false', '-lock=false', ...QUIET]).catch(() => undefined);
  if (plan === undefined) {
    const detail = 'not compared, because planning failed: are all its variables set?';
    return [{ subject, state: 'unknown', detail, fix: command('plan') }];
  }
  const changed = plan
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as PlanMessage)
    .flatMap(({ type, change }) =>
      type === 'planned_change' && change && change.action !== 'read' ? change.resource.addr : [],
    )
    .sort();
  if (changed.length === 0) return [{ subject, state: 'ok', detail: 'applied' }];
  const more = changed.length > CHANGES_SHOWN ? ` and ${changed.length - CHANGES_SHOWN} more` : '';
  const detail = `changes not applied: ${changed.slice(0, CHANGES_SHOWN).join(', ')}${more}`;
  return [{ subject, state: 'pending', detail, fix: command('apply') }];
}
