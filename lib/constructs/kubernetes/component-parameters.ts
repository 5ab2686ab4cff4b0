import { posix } from 'node:path';
import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import type { ConfigSource } from '../../cdk/config-source';
import { jsonText } from '../../cdk/json-text';
import { userJson } from '../../cdk/text';
import { throwIfAny } from '../../util/errors';
import { didYouMean } from '../../util/suggest';
import type { Parameter } from './component-props';
import { Config, Secret } from './config';
import type { ConfigProps } from './config-props';
import type { WorkloadProps } from './workload-props';

type Values = Readonly<Record<string, unknown>>;

export interface Setting extends Parameter {
  readonly name: string;
  readonly value: unknown;
}

/** The value of each declared parameter that has one, checked against its declaration. */
export function settle(
  component: Construct,
  declared: Readonly<Record<string, Parameter>>,
  parameters: Values,
  connections: Values,
): Setting[] {
  const faults: string[] = [];
  for (const [prop, values] of Object.entries({ parameters, connections })) {
    for (const [name, value] of Object.entries(values).filter(([, value]) => value !== undefined)) {
      const parameter = Object.hasOwn(declared, name) ? declared[name] : undefined;
      const fault = parameter
        ? typeFault(parameter, value)
        : `the definition has no such parameter.${didYouMean(name, Object.keys(declared))}`;
      if (fault) faults.push(`${prop}.${name}: ${fault}`);
      if (prop === 'connections' && parameters[name] !== undefined)
        faults.push(`${prop}.${name}: it is in parameters too. Keep one.`);
    }
  }

  const given = new Map(Object.entries({ ...parameters, ...connections }));
  const settings = Object.entries(declared).map(([name, parameter]): Setting => {
    const env =
      parameter.env ?? (parameter.file ? undefined : name.replace(/(?<=[a-z\d])(?=[A-Z])|-/g, '_').toUpperCase());
    return { ...parameter, name, env, value: given.get(name) ?? parameter.default };
  });
  for (const { name, required, description, env, file } of settings) {
    if (required && given.get(name) === undefined)
      faults.push(`parameters.${name}: is required.${description ? ` ${description}` : ''}`);
    const twin = settings.find(
      (other) =>
        (env && other.env === env) || (file && other.file && other.file !== file && keyOf(other.file) === keyOf(file)),
    );
    if (twin && twin.name !== name)
      faults.push(`definition: ${name} and ${twin.name} go to one variable, or to two files of one name.`);
  }
  throwIfAny(faults.map((message) => ({ where: component.node.path, message })));
  return settings;
}

function typeFault(parameter: Parameter, value: unknown): string | undefined {
  const type = parameter.type ?? typeof (parameter.default ?? '');
  // A token for a boolean is an object.
  if (typeof value === type || (typeof value === 'object' && Token.isUnresolved(value))) return undefined;
  return `must be a ${type}.${type === 'string' && typeof value !== 'object' ? ' Put it in quotes.' : ''}`;
}

/** The environment and mounts that bring the settings to a container, with the Config and Secret that they need. */
export function deliver(
  component: Construct,
  settings: readonly Setting[],
  shared: ConfigProps,
): Pick<WorkloadProps, 'env' | 'mounts'> {
  const set = settings.filter(({ value }) => value !== undefined);
  const files = [...new Set(settings.flatMap(({ file }) => file ?? []))].map((path) => {
    const content = Object.fromEntries(set.filter(({ file }) => file === path).map(({ name, value }) => [name, value]));
    const sensitive = settings.some((setting) => setting.file === path && setting.sensitive);
    return { path, key: keyOf(path), text: jsonText(userJson(content)), sensitive };
  });
  const variables = set.flatMap(({ env: key, value, sensitive = false }) =>
    key ? [{ key, text: textOf(value), sensitive }] : [],
  );

  const store = (
    Kind: typeof Config | typeof Secret,
    id: string,
    entries: readonly { key: string; text: string }[],
  ) => {
    const values = Object.fromEntries(entries.map(({ key, text }) => [key, text]));
    return (entries.length > 0 ? new Kind(component, id, { ...shared, values }) : undefined) as ConfigSource;
  };
  const config = store(
    Config,
    'parameters',
    files.filter(({ sensitive }) => !sensitive),
  );
  const secret = store(
    Secret,
    'sensitive',
    [...files, ...variables].filter(({ sensitive }) => sensitive),
  );
  return {
    env: Object.fromEntries(
      variables.map(({ key, text, sensitive }) => [key, sensitive ? { from: secret, key } : text]),
    ),
    // As single files, so that the image's other files stay and a running pod keeps what it started with.
    mounts: Object.fromEntries(
      files.map(({ path, key, sensitive }) => [path, { from: sensitive ? secret : config, key }]),
    ),
  };
}

function keyOf(file: string): string {
  return posix.basename(file);
}

function textOf(value: unknown): string {
  return typeof value !== 'string' && Token.isUnresolved(value) ? Token.asString(Token.asAny(value)) : String(value);
}
