import { readFileSync, statSync } from 'node:fs';
import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { late } from '../../cdk/late';
import { PlainResource } from '../../cdk/plain-resource';
import { projectPath } from '../../cdk/project';
import { sensitiveVariable } from '../../cdk/sensitive-variable';
import { terraformName } from '../../cdk/terraform-name';
import { userText } from '../../cdk/text';
import { unmarked } from '../../contracts/step';
import { interpolate, toHcl } from '../../terraform/template';
import { refuse } from '../../util/errors';
import { sha256 } from '../../util/hash';
import type { JsonObject } from '../../util/json';
import type { FileProps, SecretProp } from './props';

/** A fleet's files reach the apply in one environment variable, which Linux limits to 128 KiB. */
const FILE_BYTES = 64 * 1024;

/** A fleet's secrets and files. Definitions hold only their hashes, and the step gets the content aside. */
export class Payloads {
  private readonly values = new Map<string, JsonObject>();
  private readonly files = new Map<string, JsonObject>();
  private bytes = 0;
  private salt?: PlainResource;

  constructor(private readonly fleet: Construct) {}

  toSecrets(): JsonObject {
    return { values: [...this.values.values()], files: [...this.files.values()] };
  }

  reveal(secret: SecretProp): string {
    return userText(typeof secret === 'string' ? secret : sensitiveVariable(this.fleet, secret.variable));
  }

  /** Keeps a secret and gives its hash. The hash is salted, since plans get shared and a password may be guessed. */
  secret(secret: SecretProp): string {
    const name = `${terraformName(this.fleet)}_salt`;
    this.salt ??= new PlainResource(this.fleet, 'salt', { type: 'terraform_data', name, attributes: {} });
    const text = this.reveal(secret);
    const hash = hashOf(interpolate(`${this.salt.address}.id`) + text);
    this.values.set(text, { hash, text });
    return hash;
  }

  file(file: string | FileProps): JsonObject {
    const { path, content = '', secret, mode, uid = 0 }: FileProps = typeof file === 'string' ? { path: file } : file;
    const hash = secret ? this.secret(secret) : path === undefined ? this.text(content) : this.keep(this.read(path));
    return { hash, mode: mode?.padStart(4, '0') ?? (secret ? '0400' : '0644'), uid };
  }

  private text(content: string): string {
    if (!Token.isUnresolved(content)) return this.keep(Buffer.from(content));
    const hash = hashOf(userText(content));
    const base64 = late(userText(content), (resolved) => interpolate(`base64encode(${toHcl(resolved)})`));
    this.files.set(content, { hash, base64 });
    return hash;
  }

  private keep(content: Buffer): string {
    const hash = sha256(content);
    if (!this.files.has(hash)) this.checkSize((this.bytes += content.length));
    this.files.set(hash, { hash, base64: content.toString('base64') });
    return hash;
  }

  private read(path: string): Buffer {
    const file = projectPath(this.fleet, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) refuse(this.fleet.node.path, `files: ${path} ${stats ? 'is not a file' : 'does not exist'}.`);
    this.checkSize(stats.size);
    return readFileSync(file);
  }

  private checkSize(bytes: number): void {
    if (bytes <= FILE_BYTES) return;
    refuse(this.fleet.node.path, 'files: they come to over 64 KiB. Put large ones in the image or in a volume.');
  }
}

function hashOf(template: string): string {
  return late(template, (resolved) => unmarked(`sha256(${toHcl(resolved)})`));
}
