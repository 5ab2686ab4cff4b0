import { once } from 'node:events';
import http from 'node:http';
import net, { isIP, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import { addressOf } from './proxy';
import { secureContextFor, type TlsSettings } from './trust';

export interface Route {
  readonly proxy?: URL;
  readonly tls?: TlsSettings;
}

/** A connection to a URL's host, with TLS if the URL asks for it. `signal` ends it, during the handshakes or after. */
export async function dial(url: URL, route: Route, signal: AbortSignal): Promise<Socket> {
  const { host, port } = addressOf(url);
  const socket = route.proxy
    ? await tunnel(url, route, route.proxy, signal)
    : net.connect({ host, port, noDelay: true });
  signal.addEventListener('abort', () => socket.destroy());
  if (!route.proxy) await once(socket, 'connect', { signal });
  return url.protocol === 'https:' ? secure(socket, host, route.tls ?? {}, signal) : socket;
}

/** Starts TLS on a connection to `host`. */
export async function secure(socket: Duplex, host: string, settings: TlsSettings, signal: AbortSignal) {
  const name = settings.servername || host;
  try {
    const secured = tls.connect({
      socket,
      host: name,
      servername: isIP(name) ? undefined : name,
      rejectUnauthorized: !settings.insecure,
      secureContext: secureContextFor(settings),
    });
    // An alert can follow the handshake at once. The request that is then made on this socket reports it.
    secured.on('error', () => {});
    await once(secured, 'secureConnect', { signal });
    return secured;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/**
 * How a request for `url` is made: where to connect, and the path and headers to send. An HTTP proxy is sent plain
 * requests whole, because most allow tunnels to port 443 only.
 */
export function firstHop(url: URL, route: Route) {
  const { proxy } = route;
  const path = url.pathname + url.search;
  return proxy && url.protocol === 'http:' && proxy.protocol.startsWith('http')
    ? { url: proxy, route: towardProxy(route), path: url.origin + path, headers: loginTo(proxy) }
    : { url, route, path, headers: {} };
}

async function tunnel(url: URL, route: Route, proxy: URL, signal: AbortSignal): Promise<Socket> {
  const destination = addressOf(url);
  try {
    const socket = await dial(proxy, towardProxy(route), signal);
    if (proxy.protocol.startsWith('socks')) {
      const { SocksClient } = await import('socks');
      const [userId, password] = [proxy.username, proxy.password].map(decodeURIComponent);
      const server = { ...addressOf(proxy), type: 5, userId, password } as const;
      await SocksClient.createConnection({ command: 'connect', proxy: server, destination, existing_socket: socket });
      return socket;
    }

    const path = `${url.hostname}:${destination.port}`;
    const headers = { Host: path, ...loginTo(proxy) };
    const request = http.request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
    const [{ statusCode = 0 }] = (await once(request, 'connect', { signal })) as [http.IncomingMessage];
    if (statusCode === 200) return socket;
    socket.destroy();
    // A proxy answers 5xx when it cannot reach the server, which may pass. Its other answers are refusals.
    throw Object.assign(new Error(`it answered ${statusCode}`), {
      code: statusCode >= 500 ? 'ECONNREFUSED' : 'EPROXY',
    });
  } catch (error) {
    const { message, code = 'ECONNREFUSED' } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(`the proxy at ${proxy.host} failed: ${message || code}`), { code });
  }
}

/** As in Go, a proxy that speaks TLS is judged by the same authorities as the server. */
function towardProxy({ tls: { ca, insecure } = {} }: Route): Route {
  return { tls: { ca, insecure } };
}

function loginTo({ username, password }: URL): Record<string, string> {
  const login = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString('base64');
  return username ? { 'Proxy-Authorization': `Basic ${login}` } : {};
}
