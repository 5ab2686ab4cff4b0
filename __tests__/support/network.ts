// Servers, proxies and certificates for tests of how evenkeel connects.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';

const open = [];
afterAll(() => open.splice(0).forEach((close) => close()));

/** Starts a server that ends with the test file, and gives its port. */
export async function listen(server, host = '127.0.0.1') {
  server.on('connection', (socket) => open.push(() => socket.destroy()));
  open.push(() => server.close());
  await once(server.listen(0, host), 'listening');
  return server.address().port;
}

/** Writes NAME.crt and NAME.key in a folder. With no `names`, the certificate is an authority's. */
export function certificate(folder, name, { issuer = undefined, names = undefined } = {}) {
  const [crt, key] = ['crt', 'key'].map((ending) => join(folder, `${name}.${ending}`));
  const args = [
    ...'req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'.split(' '),
    ...['-subj', `/CN=${name}`, '-keyout', key, '-out', crt],
    ...['-addext', names ? `subjectAltName=${names}` : 'basicConstraints=critical,CA:TRUE'],
    ...(issuer ? ['-CA', `${issuer}.crt`, '-CAkey', `${issuer}.key`] : []),
  ];
  execFileSync('openssl', args, { cwd: folder, stdio: 'pipe' });
  return { cert: readFileSync(crt, 'utf8'), key: readFileSync(key, 'utf8') };
}

/**
 * An HTTP proxy, which lists in `seen` where it was asked to go. It takes every name for `target`, so a name that
 * resolves nowhere can be reached only through it. `login` is USER:PASSWORD.
 */
export async function httpProxy({
  login = undefined,
  tls = undefined,
  target = () => '127.0.0.1',
  host = undefined,
}: any = {}) {
  const seen = [];
  const admits = ({ headers }) => !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  const server = tls ? https.createServer(tls) : http.createServer();
  server.on('request', (request, response) => {
    if (!admits(request)) return void response.writeHead(407).end();
    const { hostname, host, port, pathname, search } = new URL(request.url);
    seen.push(host);
    const { method, headers } = request;
    const onward = http.request({ host: target(hostname), port, path: pathname + search, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward).on('error', () => response.writeHead(502).end());
  });
  server.on('connect', (request, socket) => {
    if (!admits(request)) return void socket.on('error', () => {}).end('HTTP/1.1 407 Log in\r\n\r\n');
    seen.push(request.url);
    const [name, port] = request.url.split(':');
    relay(socket, target(name), port, 'HTTP/1.1 200 OK\r\n\r\n');
  });
  return { seen, port: await listen(server, host) };
}

/** The same for SOCKS 5, with no login, and for destinations that are given by name. */
export async function socksProxy() {
  const seen = [];
  const server = net.createServer(async (socket) => {
    await once(socket, 'data');
    socket.write(Buffer.from([5, 0]));
    const [request] = await once(socket, 'data');
    const port = request.readUInt16BE(request.length - 2);
    seen.push(`${request.subarray(5, -2)}:${port}`);
    relay(socket, '127.0.0.1', port, Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
  });
  return { seen, port: await listen(server) };
}

function relay(socket, host, port, greeting) {
  const onward = net.connect(Number(port), host, () => {
    socket.write(greeting);
    socket.pipe(onward).pipe(socket);
  });
  for (const [one, other] of [
    [socket, onward],
    [onward, socket],
  ])
    one.on('error', () => other.destroy());
}

/** Gives each test of a file an environment of its own, with no proxy and no AWS setting of this machine's. */
export function useOwnEnvironment() {
  const original = process.env;
  const kept = Object.entries(original).filter(
    ([name]) => !/_proxy$|^AWS_(?!EC2_METADATA_DISABLED|SDK_JS)|^SSL_CERT/i.test(name),
  );
  beforeEach(() => void (process.env = Object.fromEntries(kept)));
  afterEach(() => void (process.env = original));
}
