import http from 'node:http';
import { isIP, type Socket } from 'node:net';
import tls from 'node:tls';
import type { HttpProbe } from '../../contracts/check';
import type { Target } from './target';

const BODY_LIMIT = 1024 * 1024;

interface Answer {
  readonly status: number;
  readonly body: string;
}

/** Sends one request, and gives what is wrong with the answer. */
export async function httpFault(probe: HttpProbe, target: Target, signal: AbortSignal): Promise<string | undefined> {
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
  return judge(probe, { status: response.statusCode ?? 0, body: new TextDecoder().decode(Buffer.concat(chunks)) });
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
    // An object is not printed, since its other fields may hold secrets.
    const shown = typeof found === 'object' && found ? 'an object' : (JSON.stringify(found) ?? 'missing');
    return `${path} is ${shown.slice(0, 100)}, not ${JSON.stringify(wanted)}`;
  }
  return undefined;
}
