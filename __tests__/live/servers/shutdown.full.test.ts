// Runs each server that docs/traffic.md shows as a container's first process, and stops it under a busy connection.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fetchBytes } from '../../lab/load';
import { LAB_TOOLS, run, scratch, sleep, start, until, write } from '../../lab/process';
import { codeBlock } from '../../support/docs';

const URL = 'http://127.0.0.1:8080/';
const env = { PATH: `${['bin', 'sbin'].map((one) => join(LAB_TOOLS, 'servers', one)).join(':')}:${process.env.PATH}` };
const shown = (heading) => codeBlock('docs/traffic.md', heading);

const node = (stop, port = 8080) => [
  process.execPath,
  '-e',
  `const server = require('http').createServer((q, r) => setTimeout(() => r.end(), Number(q.url.slice(1)))).listen(${port}); ${stop}`,
];

/** Each gives the command of a server that answers /MILLISECONDS after so long. */
const SERVERS = {
  Node: async () => node(shown('Node')),
  async Go(at) {
    write(
      join(at, 'main.go'),
      `package main
      import ("context"; "net/http"; "os/signal"; "strconv"; "syscall"; "time")
      func wait(_ http.ResponseWriter, r *http.Request) { n, _ := strconv.Atoi(r.URL.Path[1:]); time.Sleep(time.Duration(n) * time.Millisecond) }
      func main() {
        server := &http.Server{Addr: ":8080", Handler: http.HandlerFunc(wait)}
        ${shown('Go')}
      }`,
    );
    await run(['go', 'build', 'main.go'], {
      cwd: at,
      env: { ...env, CGO_ENABLED: '0', GOTELEMETRY: 'off', GOCACHE: join(LAB_TOOLS, 'servers/cache') },
    });
    return ['./main'];
  },
  async Java(at) {
    write(
      join(at, 'Main.java'),
      `public class Main { public static void main(String[] args) throws Exception {
        var stopping = new java.util.concurrent.atomic.AtomicBoolean();
        var server = com.sun.net.httpserver.HttpServer.create(new java.net.InetSocketAddress(8080), 0);
        server.setExecutor(java.util.concurrent.Executors.newCachedThreadPool());
        server.createContext("/", exchange -> {
          try { Thread.sleep(Long.parseLong("0" + exchange.getRequestURI().getPath().substring(1))); } catch (InterruptedException e) {}
          if (stopping.get()) exchange.getResponseHeaders().set("Connection", "close");
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
        ${shown('Java')}
        server.start();
      } }`,
    );
    return ['java', 'Main.java'];
  },
  async Python(at) {
    const lines = [
      'import asyncio, uvicorn',
      'async def app(scope, receive, send):',
      ' if scope["type"] != "http": return',
      ' await asyncio.sleep(int("0" + scope["path"][1:]) / 1000)',
      ' await send({"type": "http.response.start", "status": 200})',
      ' await send({"type": "http.response.body"})',
    ];
    write(join(at, 'app.py'), [...lines, shown('Python')].join('\n'));
    return ['python', 'app.py'];
  },
  async nginx(at) {
    const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((one) => `${one}_temp_path ${at}/${one};`);
    const server = 'server { listen 8080; location / { proxy_pass http://127.0.0.1:8081; } }';
    write(
      join(at, 'nginx.conf'),
      `daemon off; user root; pid ${at}/pid; events {} http { access_log off; ${paths.join(' ')} ${shown('nginx')} ${server} }`,
    );
    return ['nginx', '-e', 'stderr', '-c', join(at, 'nginx.conf')];
  },
};

/** Gives the errors of a long request and of a connection that is used until it is told to close, and the exit code. */
async function stopUnderLoad(command, cwd, signal = 'SIGTERM') {
  const server = start(['unshare', '--pid', '--fork', '--kill-child', ...command], { cwd, env });
  try {
    await until(`${command[0]} to listen`, () => fetchBytes(URL), 180).catch(() =>
      Promise.reject(Error(server.seen.output)),
    );
    const get = async (milliseconds, agent) => {
      const [response] = await once(http.get(URL + milliseconds, { agent }), 'response');
      await text(response);
      if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
      return response.headers.connection;
    };
    const agent = new http.Agent({ keepAlive: true });
    const busy = async () => {
      while ((await get(700, agent)) !== 'close');
    };
    const requests = Promise.allSettled([get(7000, false), busy()]);
    await sleep(5000);
    const { pid } = server.child;
    process.kill(Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')), signal);
    const errors = (await requests).flatMap((result) => (result.status === 'rejected' ? [result.reason.message] : []));
    return { errors, code: (await server.done).code };
  } finally {
    server.child.kill('SIGKILL');
  }
}

let upstream;
beforeAll(() => void (upstream = start(node('', 8081))));
afterAll(() => upstream.child.kill());

test.each(Object.keys(SERVERS))('%s stops with no failed request', async (name) => {
  const at = scratch('server');
  const signal = name === 'nginx' ? 'SIGQUIT' : 'SIGTERM';
  expect(await stopUnderLoad(await SERVERS[name](at), at, signal)).toEqual({ errors: [], code: 0 });
});

test('control: a server that exits on SIGTERM loses both', async () => {
  const { errors } = await stopUnderLoad(node("process.on('SIGTERM', () => process.exit())"), scratch('server'));
  expect(errors).toHaveLength(2);
});
