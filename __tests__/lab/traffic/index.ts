// Real traffic, and a server that does nothing to spare it. A group that uses this sources tools/traffic.sh.
import { join } from 'node:path';
import { PROXY_IMAGE } from '../../../lib/contracts/proxy';
import { API_SERVER, KUBECONFIG } from '../control-plane';
import { addProgram, labImage } from '../images';
import { fetchBytes, forgetLostConnections } from '../load';
import { LAB_TOOLS, report, run, runFirst, sleep, start, until } from '../process';

const ESBUILD = join(__dirname, '..', '..', '..', 'node_modules', '.bin', 'esbuild');
export const HAPROXY = join(LAB_TOOLS, 'haproxy', 'usr/sbin/haproxy');
export const HAPROXY_LIBRARIES = ['', 'x86_64-linux-gnu']
  .map((one) => join(LAB_TOOLS, 'haproxy/usr/lib', one))
  .join(':');

/**
 * Archives for `loadImages` or a node's `images`: server.js as lab.test/server:1 to :3, on port 8080, and Debian's
 * HAProxy under the name of the proxy's default image.
 */
export function trafficImages() {
  const tags = [1, 2, 3].map((tag) => `lab.test/server:${tag}`);
  const addServer = async (root) => {
    await addProgram(root, process.execPath);
    await run([ESBUILD, join(__dirname, 'server.js'), '--bundle', '--platform=node', `--outfile=${root}/server.js`]);
  };
  return Promise.all([
    labImage('server', tags, addServer, { Cmd: ['node', '/server.js'] }),
    labImage('proxy', [`docker.io/library/${PROXY_IMAGE}`], (root) => addProgram(root, HAPROXY, HAPROXY_LIBRARIES)),
  ]);
}

/** The props of two Workloads, `web` and `grpc`, that serve the mixed load through node ports. */
export function trafficWorkloads({ tag = 1, env = {}, rollout = {}, replicas = 2 }: any = {}) {
  const shared = { image: `lab.test/server:${tag}`, port: 8080, replicas };
  const speaking = (protocol) => (rollout.proxy ? { ...rollout, proxy: { protocol } } : rollout);
  const h2c = { 'traefik.ingress.kubernetes.io/service.serversscheme': 'h2c' };
  return {
    web: { ...shared, env, service: { type: 'NodePort' as const }, rollout: speaking('http') },
    grpc: {
      ...shared,
      env: { ...env, PROTOCOL: 'grpc' },
      service: { type: 'NodePort' as const, annotations: h2c },
      rollout: speaking('http2'),
    },
  };
}

/** The settings under which the default mixed load must lose nothing. */
export const TRAFFIC_SETTINGS = { longestRequestSeconds: 40, balancerSeconds: 15, proxy: true };

/**
 * Runs `change` under every kind of request at once, with no retries.
 *
 * - `routes` maps a name to `{ http, grpc, host }`. The `http` URL gets new connections, busy keep-alive, requests of
 *   each of `longSeconds`, streams and WebSockets. The `grpc` URL gets bare HTTP/2, gRPC calls and gRPC streams.
 * - `balancer`, as `{ namespace, service, seconds }`, adds one that sends to that Service's pods and lags by so long.
 *
 * Gives `{ ok, failed, errors, kinds, result }`. `kinds` has such a tally for each kind, as in "straight keep-alive".
 */
export async function underMixedLoad(label, { routes, balancer = undefined, longSeconds = [10, 40] }: any, change) {
  for (const { http, grpc, host } of Object.values<any>(routes)) {
    if (http && !host) await until(`${http} to answer`, () => fetchBytes(http));
    for (const url of [http, grpc].filter(Boolean)) await forgetLostConnections(url);
  }
  const cluster = balancer && { seconds: 15, server: API_SERVER, kubeconfig: KUBECONFIG, ...balancer };
  const client = start([
    process.execPath,
    join(__dirname, 'client.js'),
    JSON.stringify({ routes, balancer: cluster, longSeconds }),
  ]);
  runFirst(client.child);
  await until('the load to start', () => client.seen.output.includes('started') || client.child.exitCode !== null);
  let result;
  try {
    await sleep(1500);
    result = await change();
    await sleep(1000);
  } finally {
    client.child.kill('SIGTERM');
  }
  const { code, stdout, output } = await client.done;
  if (code !== 0) throw new Error(`The load ended early:\n${output}`);
  const kinds = JSON.parse(stdout);
  const tallies = Object.entries<any>(kinds);
  report(`${label}: ${tallies.map(([kind, { ok, failed }]) => `${kind} ${failed}/${ok + failed}`).join(', ')}`);
  const dead = tallies.find(([, { ok }]) => ok === 0);
  if (dead) throw new Error(`No request of one kind succeeded: ${dead[1].errors}`);
  const sum = (field) => tallies.reduce((total, [, tally]) => total + tally[field], 0);
  return { ok: sum('ok'), failed: sum('failed'), errors: tallies.flatMap(([, { errors }]) => errors), kinds, result };
}
