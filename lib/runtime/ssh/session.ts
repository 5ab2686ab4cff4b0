import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { SSH_URL, type SshTarget } from '../../contracts/check';
import { EvenkeelError } from '../../util/errors';

const SSH_FAILED = 255;
const OPTIONS = [
  'BatchMode=yes',
  'StrictHostKeyChecking=yes',
  'ConnectTimeout=10',
  'ServerAliveInterval=5',
  'ServerAliveCountMax=3',
  'ControlPersist=no',
  'ClearAllForwardings=yes',
  'RemoteCommand=none',
  'LogLevel=INFO',
];

/**
 * One connection to a host, shared by all that is sent there. It runs OpenSSH, as Docker's own client does,
 * so agents, jump hosts, certificates and the rest of ~/.ssh/config work. An unknown key of the host itself is refused.
 */
export class SshSession {
  readonly hostname: string;
  private readonly folder: string;
  private readonly options: string[];
  private readonly children = new Set<ChildProcessWithoutNullStreams>();

  constructor({ url, hostKey, identityFile }: SshTarget) {
    const [, user, hostname, port] = SSH_URL.exec(url) ?? [];
    if (!hostname) throw new EvenkeelError(`"${url}" is not of the form ssh://USER@HOST:PORT.`);
    this.hostname = hostname.replace(/[[\]]/g, '');
    this.folder = mkdtempSync(join(socketFolder(), 'evenkeel-'));
    process.once('exit', this.close);

    const settings = [...OPTIONS];
    // Windows' OpenSSH cannot share a connection.
    if (process.platform !== 'win32') settings.push(`ControlPath="${join(this.folder, 's')}"`);
    if (identityFile) settings.push('IdentitiesOnly=yes', `IdentityFile="${identityFile.replaceAll('%', '%%')}"`);
    if (hostKey) {
      const knownHosts = join(this.folder, 'known_hosts');
      writeFileSync(knownHosts, `evenkeel ${hostKey.trim()}\n`);
      settings.push(`UserKnownHostsFile="${knownHosts}"`, `GlobalKnownHostsFile=${devNull}`);
      settings.push('HostKeyAlias=evenkeel', 'CheckHostIP=no', 'UpdateHostKeys=no', 'VerifyHostKeyDNS=no');
    }
    this.options = [
      ...settings.flatMap((setting) => ['-o', setting]),
      ...(user ? ['-l', user] : []),
      ...(port ? ['-p', port] : []),
    ];
  }

  /** Logs in. `cat` holds the connection for exactly as long as this process lives. */
  async open(): Promise<void> {
    const master = this.stream(['-o', 'ControlMaster=auto'], 'echo; exec cat');
    master.on('error', () => {});
    await once(master, 'data');
  }

  /** The input and output of a command line on the host. */
  command(line: string): Duplex {
    return this.stream([], line);
  }

  /** A connection from the host to an address that it can reach. */
  dial(address: string, port: number): Duplex {
    return this.stream(['-W', `[${address}]:${port}`]);
  }

  /** The command line that runs `argv` on the host as it is. */
  static quote(argv: readonly string[]): string {
    return argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const child of this.children) child.kill();
    rmSync(this.folder, { recursive: true, force: true });
  };

  private stream(flags: readonly string[], line?: string): Duplex {
    const rest = ['-o', 'ControlMaster=no', '-T', '--', this.hostname, ...(line ? [line] : [])];
    const child = spawn('ssh', [...this.options, ...flags, ...rest]);
    this.children.add(child);
    const stream = new Duplex({
      read: () => {},
      write: (chunk: Buffer, _encoding, done) => child.stdin.write(chunk, () => done()),
      final: (done) => child.stdin.end(() => done()),
      destroy: (error, done) => {
        child.kill();
        done(error);
      },
    });
    let complaints = '';
    // A broken pipe is ignored here, because the reason for it is reported when ssh exits.
    child.stdin.on('error', () => {});
    child.stdout.on('data', (chunk) => stream.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-2000)));
    child.on('error', (error) => stream.destroy(new EvenkeelError(`OpenSSH's ssh did not start: ${error.message}`)));
    child.on('close', (code) => {
      this.children.delete(child);
      if (code === 0) stream.push(null);
      else stream.destroy(new EvenkeelError(explain(code, complaints)));
    });
    return stream;
  }
}

/** A socket's path may be 104 bytes on macOS, of which OpenSSH and we take 36. OpenSSH also expands a % in it. */
function socketFolder(): string {
  const fits = Buffer.byteLength(tmpdir()) <= 68 && !tmpdir().includes('%');
  return fits || process.platform === 'win32' ? tmpdir() : '/tmp';
}

function explain(code: number | null, complaints: string): string {
  if (code === SSH_FAILED && complaints.includes('Host key verification failed')) {
    return complaints.includes('HAS CHANGED')
      ? 'its host key is not the expected one. If the machine was rebuilt, put its new key in hostKey or known_hosts'
      : 'its host key is unknown. Set hostKey to its public key, or add that to ~/.ssh/known_hosts';
  }
  if (complaints.includes('forwarding request failed')) return 'the port is closed, or sshd forbids TCP forwarding';
  const last = complaints.trim().split(/\r?\n/).slice(-2).join(' ').replace(/\.$/, '');
  return code === SSH_FAILED && last ? last : `exit code ${code}${last && `: ${last}`}`;
}
