// Kubeconfig files, read and merged as client-go does. The field names are the file's own.
import { readFileSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { parse } from 'yaml';
import { EvenkeelError } from '../../util/errors';
import { expandHome } from '../home';

export interface Cluster {
  server?: string;
  'certificate-authority'?: string;
  'certificate-authority-data'?: string;
  'insecure-skip-tls-verify'?: boolean;
  'tls-server-name'?: string;
  'proxy-url'?: string;
  extensions?: { name: string; extension: unknown }[];
}

export interface Plugin {
  apiVersion?: string;
  command: string;
  args?: readonly string[] | null;
  env?: { name: string; value: string }[] | null;
  installHint?: string;
  provideClusterInfo?: boolean;
}

export interface User {
  'client-certificate'?: string;
  'client-certificate-data'?: string;
  'client-key'?: string;
  'client-key-data'?: string;
  token?: string;
  tokenFile?: string;
  username?: string;
  password?: string;
  as?: string;
  'as-uid'?: string;
  'as-groups'?: string[];
  'as-user-extra'?: Record<string, string[]>;
  'auth-provider'?: { name: string; config?: Record<string, string> };
  exec?: Plugin;
}

export interface Kubeconfig {
  'current-context'?: string;
  contexts: { name: string; context?: { cluster?: string; user?: string } }[];
  clusters: { name: string; cluster?: Cluster }[];
  users: { name: string; user?: User }[];
}

/** Several files as one, in which the first entry of a name is the one that counts. Only a lone file must exist. */
export function readKubeconfigs(paths: readonly string[]): Kubeconfig {
  const files = paths.map((path) => {
    const file = resolve(expandHome(path));
    try {
      return parseKubeconfig(decode(readFileSync(file)), dirname(file));
    } catch (error) {
      // A YAML error quotes the lines around it, which may hold a credential.
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' && paths.length > 1) return parseKubeconfig('');
      throw new EvenkeelError(
        `Cannot read the kubeconfig ${path}: ${syscall ? code : 'it is not a valid kubeconfig'}.`,
      );
    }
  });
  return {
    'current-context': files.map((file) => file['current-context']).find(Boolean),
    contexts: files.flatMap(({ contexts }) => contexts),
    clusters: files.flatMap(({ clusters }) => clusters),
    users: files.flatMap(({ users }) => users),
  };
}

/** The paths in the result are absolute. In the text they start from `folder`. */
export function parseKubeconfig(text: string, folder = '.'): Kubeconfig {
  const file = (parse(text, { merge: true, uniqueKeys: false, logLevel: 'error' }) ?? {}) as Partial<Kubeconfig>;
  const config = {
    ...file,
    contexts: [...(file.contexts ?? [])],
    clusters: file.clusters ?? [],
    users: file.users ?? [],
  };
  const anchor = <Key extends string>(owner: Partial<Record<Key, string>> | undefined, ...keys: Key[]) => {
    for (const key of keys) if (owner?.[key]) owner[key] = resolve(folder, owner[key]);
  };
  for (const { cluster } of config.clusters) anchor(cluster, 'certificate-authority');
  for (const { user } of config.users) {
    anchor(user, 'client-certificate', 'client-key', 'tokenFile');
    // A bare name is looked for on PATH.
    if (user?.exec?.command?.includes(sep)) anchor(user.exec, 'command');
  }
  return config;
}

/** PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** A certificate or key that a kubeconfig gives as a path or in base64. */
export function pemOf(file: string | undefined, data: string | undefined): string | undefined {
  return data ? Buffer.from(data, 'base64').toString() : file ? readNamedFile(file) : undefined;
}

export function readNamedFile(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new EvenkeelError(
      `Cannot read ${file}, which the kubeconfig names: ${(error as NodeJS.ErrnoException).code}.`,
    );
  }
}
