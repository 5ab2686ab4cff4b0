import http from 'node:http';
import type { Socket } from 'node:net';
import type { HttpProbe } from '../../contracts/check';
import { dial, firstHop, secure } from '../net/dial';
import { proxyFor } from '../net/proxy';
import type { Target } from './target';

const BODY_LIMIT = 1024 * 1024;

interface Answer {
  readonly status: number;
  readonly body: string;
}

/** Sends one request, and gives what is wrong with the answer. */
export async function httpFault(probe: HttpProbe, target: Target, signal: AbortSignal): Promise<string | undefined> {
  const { headers = {}, scheme } = probe;
  const name = Object.entries(headers).find(([key]) => key.toLowerCase() === 'host')?.[1];
  const host = name?.replace(/:\d+$/, '') ?? target.host;
  const way = await connect(probe, target, host, signal);
  const options = {
    host,
    port: Number(probe.port),
    defaultPort: scheme === 'https' ? 443 : 80,
    path: way.path,
    signal,
  };
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const createConnection = () => way.socket as Socket;
    const allHeaders = { 'User-Agent': 'evenkeel', ...headers, ...way.headers };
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

/** A host that this machine dials is reached through its proxy, if it has one. `name` is what the certificate must hold. */
async function connect(probe: HttpProbe, target: Target, name: string, signal: AbortSignal) {
  const { path = '/', scheme = 'http', port, insecure } = probe;
  const tls = { servername: name, insecure };
  if (target.fromHere) {
    const url = new URL(`${scheme}://${target.host.includes(':') ? `[${target.host}]` : target.host}:${port}`);
    const hop = firstHop(url, { tls, proxy: proxyFor(url) });
    const socket = await dial(hop.url, hop.route, signal);
    return { socket, path: hop.url === url ? path : url.origin + path, headers: hop.headers };
  }
  const plain = await target.dial(Number(port), signal);
  return { socket: scheme === 'https' ? await secure(plain, name, tls, signal) : plain, path, headers: {} };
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
