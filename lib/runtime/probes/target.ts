import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { SshSession } from '../ssh/session';

/** Whatever a check is aimed at: a host, a container or a pod. All that it opens ends with `signal`. */
export interface Target {
  /** For the Host header and the certificate. */
  readonly host: string;
  /** Whether this machine itself connects to `host`, so that its proxy applies. */
  readonly fromHere?: boolean;
  dial(port: number, signal: AbortSignal): Promise<Duplex>;
  /** Throws unless the port takes a connection. */
  knock(port: number, signal: AbortSignal): Promise<void>;
  /** Throws unless the command exits with 0. */
  run(command: readonly string[], signal: AbortSignal): Promise<void>;
}

/** The ports of `host`, as this machine or, with `ssh`, that one sees them. */
export function portsOf(host: string, ssh?: SshSession): Omit<Target, 'run'> {
  const dial = async (port: number, signal: AbortSignal) => {
    const stream = ssh ? ssh.dial(host, port) : connect(port, host);
    signal.addEventListener('abort', () => stream.destroy());
    if (!ssh) await once(stream, 'connect');
    return stream;
  };
  return {
    host,
    dial,
    async knock(port, signal) {
      const stream = await dial(port, signal);
      // ssh says nothing when a connection opens. The proof is that the server speaks, or hangs up after us.
      if (ssh) await once(stream.end(), 'readable');
    },
  };
}

/** What a target's `run` throws. */
export function exited(code: number | string | null | undefined, output: string): Error {
  const last = output.trim().split(/\r?\n/).at(-1)?.slice(0, 200);
  return new Error(`exit code ${code}${last ? `: ${last}` : ''}`);
}
