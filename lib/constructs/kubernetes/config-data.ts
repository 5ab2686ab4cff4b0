import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { z } from 'zod';
import { projectPath } from '../../cdk/project';
import { readEnvFile } from '../../formats/env-file';
import { CONFIG_KEY, CONFIG_KEY_RULE, tooLarge } from '../../kubernetes/limits';
import { mapAll, refuse } from '../../util/errors';
import { isFolder } from '../../util/paths';
import { LOST_KEY, LOST_KEY_PROBLEM } from '../../util/reserved-keys';
import { readBytes, shownPath } from '../../util/text-file';
import type { dataProps } from './config-props';

interface Entry {
  readonly key: string;
  /** A string holds a token; anything known at synth is bytes. */
  readonly value: Buffer | string;
  readonly where: string;
}

/** The entries of a Config or Secret from all their sources, sorted, and within Kubernetes' limits. */
export function collectEntries(
  construct: Construct,
  props: z.output<z.ZodObject<typeof dataProps>>,
  more: Entry[] = [],
): Entry[] {
  const { path } = construct.node;
  const file = (key: string, name: string): Entry[] => [{ key, value: readBytes(name), where: shownPath(name) }];
  const named = Array.isArray(props.files)
    ? props.files.map((name) => [basename(name), name] as const)
    : Object.entries(props.files);
  const readers: (() => Entry[])[] = [
    () =>
      Object.entries(props.values).map(([key, text]) => ({
        key,
        value: Token.isUnresolved(text) ? text : Buffer.from(text),
        where: path,
      })),
    ...named.map(
      ([key, name]) =>
        () =>
          file(key, projectPath(construct, name)),
    ),
    ...props.folders.map(
      (name) => () => filesIn(projectPath(construct, name)).flatMap((one) => file(basename(one), one)),
    ),
    ...props.envFiles.map(
      (name) => () =>
        readEnvFile(projectPath(construct, name)).map((entry) => ({ ...entry, value: Buffer.from(entry.value) })),
    ),
  ];
  const entries = [...mapAll(readers, (read) => read()).flat(), ...more];

  const seen = new Map<string, string>();
  mapAll(entries, ({ key, where }) => {
    if (!CONFIG_KEY.test(key)) refuse(where, `"${key}" is not a valid key. ${CONFIG_KEY_RULE}.`);
    if (key === LOST_KEY) refuse(where, LOST_KEY_PROBLEM);
    if (seen.has(key)) refuse(where, `the key ${key} also comes from ${seen.get(key)}. Keep one.`);
    seen.set(key, where);
  });
  const size = tooLarge(entries.reduce((sum, { value }) => sum + (Buffer.isBuffer(value) ? value.length : 0), 0));
  if (size) refuse(path, size);
  return entries.sort((a, b) => (a.key < b.key ? -1 : 1));
}

function filesIn(folder: string): string[] {
  if (!isFolder(folder)) refuse(shownPath(folder), 'is not a folder.');
  const files = readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(folder, name));
  const nested = files.find(isFolder);
  if (nested)
    refuse(
      shownPath(nested),
      'is a folder inside a folder, and keys are flat. Give it a Config of its own, or list the files.',
    );
  return files;
}
