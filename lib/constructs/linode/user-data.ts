import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Downloads } from '../../contracts/linode-software';
import { interpolate, toHcl } from '../../terraform/template';
import { refuse } from '../../util/errors';
import type { Site } from './site';

/** Linode's limit, in bytes before base64. */
export const USER_DATA_LIMIT = 16_384;

/** Terraform's gzip adds an empty block or two to what it packs. */
const GZIP_MARGIN_BYTES = 16;

export type Role = 'control-plane' | 'worker';

export interface NodeFile {
  readonly path: string;
  /** A Terraform expression for the file's text. */
  readonly content: string;
  /** The most that it takes in the user data, where it is a JSON string. */
  readonly bytes: number;
  readonly gzip?: boolean;
  /** @default readable by all, until the node's program closes /etc/evenkeel */
  readonly permissions?: string;
}

const SCRIPTS = {
  worker: ['common', 'install', 'agent'],
  'control-plane': ['common', 'install', 'agent', 'control-plane', 'backup'],
};
const read = (file: string) => readFileSync(join(__dirname, 'node', file), 'utf8').replaceAll('\r\n', '\n');

/** The program of a node, without comments, indentation or empty lines. Its first argument names the function to run. */
function nodeProgram(role: Role): string {
  const source = SCRIPTS[role].map((name) => read(`${name}.sh`)).join('');
  return `${source.replace(/^ *# (?!shellcheck source).*\n|^ +|^\n/gm, '')}"$@"\n`;
}

/** The size of `text` as Terraform's `jsonencode` writes it. */
function encodedBytes(text: string): number {
  return Buffer.byteLength(JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, '\\u0000'));
}

/** A file whose text is known at synth. */
export function textFile(site: Site, id: string, path: string, text: string): NodeFile {
  return { path, content: site.given(id, text), bytes: encodedBytes(text) };
}

/** The most that `text` takes when it is packed. Terraform's gzip packs a little worse than Node's. */
export function packedBytes(text: string): number {
  return Math.ceil(gzipSync(text).toString('base64').length * 1.03) + GZIP_MARGIN_BYTES;
}

/** The list that node/install.sh downloads from, for each instance's own version. */
export function downloadsFile(site: Site, byVersion: Record<string, Downloads>): NodeFile {
  const textOf = (downloads: Downloads) =>
    Object.entries(downloads)
      .map(([name, { url, sha256 = '' }]) => `${name} ${url} ${sha256}\n`)
      .join('');
  const texts = Object.entries(byVersion).map(([version, downloads]) => [version, textOf(downloads)] as const);
  return {
    path: '/etc/evenkeel/downloads',
    content: `${site.given('downloads', Object.fromEntries(texts))}[each.value.version]`,
    bytes: Math.max(...texts.map(([, text]) => packedBytes(text))),
    gzip: true,
  };
}

/** A cloud-config that writes `files` and starts the node's program. Refuses what could be too large for Linode. */
export function userData(site: Site, role: Role, files: readonly NodeFile[]): string {
  const id = role.replace('-', '_');
  const program = nodeProgram(role);
  const all: NodeFile[] = [
    {
      ...textFile(site, `${id}_program`, '/usr/local/sbin/evenkeel-node', program),
      bytes: packedBytes(program),
      gzip: true,
      permissions: '0700',
    },
    ...files,
  ];
  const configWith = (contentOf: (file: NodeFile) => string) => ({
    ssh_pwauth: false,
    preserve_hostname: true,
    write_files: all.map((file) => ({
      path: file.path,
      ...(file.permissions && { permissions: file.permissions }),
      ...(file.gzip && { encoding: 'gz+b64' }),
      content: contentOf(file),
    })),
    runcmd: ['/usr/local/sbin/evenkeel-node start'],
  });

  const bytes = all.reduce(
    (sum, file) => sum + file.bytes,
    `#cloud-config\n${JSON.stringify(configWith(() => ''))}`.length,
  );
  if (bytes >= USER_DATA_LIMIT) {
    refuse(
      site.scope.node.path,
      `a ${role} node's user data could take ${bytes} bytes, and Linode takes under ${USER_DATA_LIMIT}. ` +
        'Shorten setup (it can download a longer script) or sshKeys.',
    );
  }
  const config = configWith(({ content, gzip }) => interpolate(gzip ? `base64gzip(${content})` : content));
  return `"#cloud-config\\n\${jsonencode(${toHcl(config)})}"`;
}
