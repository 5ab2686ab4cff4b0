import { once } from 'node:events';
import http from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import type { Check, HttpProbe } from '../../core/check';
import { messageOf } from '../../core/errors';
import type { SshSession } from '../ssh/session';

const BODY_LIMIT = 1024 * 1024;

/** Whatever a check is aimed at: a host, a container or a pod. All that it opens ends with `signal`. */
export interface Target {
  /** For the Host header and the certificate. */
  readonly host: string;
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

export function exited(code: number | string | null | undefined, output: string): Error {
  const last = output.trim().split(/\r?\n/).at(-1)?.slice(0, 200);
  return new Error(`exit code ${code}${last ? `: ${last}` : ''}`);
}

/** Tries a check once, and gives the reason if it fails. */
export async function probe(check: Check, target: Target): Promise<string | undefined> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), check.attemptSeconds * 1000);
  const late = once(attempt.signal, 'abort').then(() => `no answer in ${check.attemptSeconds} s`);
  const work = async () => {
    if (check.http) return judge(check.http, await get(check.http, target, attempt.signal));
    if (check.tcp) await target.knock(Number(check.tcp.port), attempt.signal);
    if (check.command) await target.run(check.command.map(String), attempt.signal);
    return undefined;
  };
  const reason = await Promise.race([late, work().catch(messageOf)]);
  clearTimeout(timer);
  attempt.abort();
  return reason && `${subjectOf(check)}: ${reason}`;
}

function subjectOf({ http, tcp, command }: Check): string {
  if (http) return `GET ${(http.path ?? '/').split('?')[0]} on port ${http.port}`;
  return tcp ? `port ${tcp.port}` : `${command?.[0]}`;
}

interface Answer {
  readonly status: number;
  readonly body: string;
}

async function get(probe: HttpProbe, target: Target, signal: AbortSignal): Promise<Answer> {
  const { path = '/', headers = {}, scheme, insecure } = probe;
  const port = Number(probe.port);
  const name = Object.entries(headers).find(([key]) => key.toLowerCase() === 'host')?.[1];
  const host = name?.replace(/:\d+$/, '') ?? target.host;
  const plain = await target.dial(port, signal);
  const secure = { host, servername: isIP(host) ? undefined : host, rejectUnauthorized: !insecure };
  const socket = scheme === 'https' ? tls.connect({ socket: plain, ...secure }) : plain;
  const options = { host, port, defaultPort: scheme === 'https' ? 443 : 80, path, signal };
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const createConnection = () => socket as Socket;
    const allHeaders = { 'User-Agent': 'evenkeel', ...headers };
    http.get({ ...options, headers: allHeaders, createConnection }, resolve).on('error', reject);
  });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of probe.body !== undefined || probe.json ? (response as AsyncIterable<Buffer>) : []) {
    if ((size += chunk.length) > BODY_LIMIT) throw new Error('the body is over 1 MiB');
    chunks.push(chunk);
  }
  response.on('error', () => {});
  return { status: response.statusCode ?? 0, body: new TextDecoder().decode(Buffer.concat(chunks)) };
}

function judge({ status, body, json }: HttpProbe, answer: Answer): string | undefined {
  const accepted = status ? answer.status === Number(status) : answer.status >= 200 && answer.status < 300;
  if (!accepted) return `status ${answer.status}, not ${status ?? '2xx'}`;
  if (body !== undefined && !answer.body.includes(body)) return `the body lacks ${JSON.stringify(body)}`;
  if (!json) return undefined;

  let document: unknown;
  try {
    document = JSON.parse(answer.body);
  } catch {
    return 'the body is not JSON';
  }
  for (const [path, wanted] of Object.entries(json)) {
    const found = path.split('.').reduce((value, key) => (value as Record<string, unknown> | null)?.[key], document);
    if (found === wanted) continue;
    // An object's other fields are not ours to print.
    const shown = typeof found === 'object' && found ? 'an object' : (JSON.stringify(found) ?? 'missing');
    return `${path} is ${shown.slice(0, 100)}, not ${JSON.stringify(wanted)}`;
  }
  return undefined;
}
