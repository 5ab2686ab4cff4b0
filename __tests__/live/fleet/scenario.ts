import { RolloutStack } from 'cdktf-evenkeel';
import { DockerFleet } from 'cdktf-evenkeel/docker';
import { startDockerHost } from '../../lab/docker-host';
import { fetchBytes } from '../../lab/load';
import { sleep } from '../../lab/process';
import { project } from '../../lab/terraform';

/** A server that listens at once, and whose /health says that it has synced only `seconds` later. */
export function syncingServer(seconds) {
  const script = `trap exit TERM
    echo '{"sync":{"done":false}}' >/www/health; httpd -f -p 8080 -h /www &
    if [ -e /broken ]; then echo "cannot open the ledger with $PASSWORD"; wait; fi
    sleep ${seconds} & wait $!
    echo "\${GREETING:-hello}" >/www/index.html; echo '{"sync":{"done":true}}' >/www/new; mv /www/new /www/health; wait`;
  return ['sh', '-c', script];
}

export const SYNCED = {
  http: { port: 8080, path: '/health', json: { 'sync.done': true } },
  intervalSeconds: 0.2,
  successes: 2,
  timeoutSeconds: 30,
};

/** Hosts `a` and `b`, which also have lab.test/web:broken, an image that never syncs. */
export async function twoHosts() {
  const [a, b] = await Promise.all([startDockerHost(0), startDockerHost(1)]);
  const commit = 'docker commit seed lab.test/web:broken';
  await Promise.all(
    [a, b].map((host) => host.shell(`docker run --name seed lab.test/web:1 touch /broken; ${commit}; docker rm seed`)),
  );
  return {
    a,
    b,
    containers: async () => ({ ...(await a.containers()), ...(await b.containers()) }),
    clear: () => Promise.all([a.clear(), b.clear()]),
    powerOff: () => Promise.all([a.powerOff(), b.powerOff()]),
  };
}

export const MEMBERS = [
  { host: 'a', name: 'one', ports: ['8081:8080'] },
  { host: 'a', name: 'two', ports: ['8082:8080'] },
  { host: 'b', name: 'three', ports: ['8083:8080'] },
];

/** Where each of MEMBERS answers. */
export function addresses(hosts) {
  return Object.fromEntries(
    MEMBERS.map(({ host, name, ports }) => [name, `${hosts[host].address}:${ports[0].split(':')[0]}`]),
  );
}

/** A project with the fleet `ledger`: three containers on two hosts. `set` synthesizes it with some props changed. */
export function fleetProject(hosts, base = {}, options = {}) {
  const tool = project('fleet', options);
  const set = (changes = {}) =>
    tool.synth((app) => {
      new DockerFleet(new RolloutStack(app, 'main'), 'ledger', {
        hosts: { a: hosts.a.connection, b: hosts.b.connection },
        containers: MEMBERS,
        image: 'lab.test/web:1',
        command: syncingServer(0.3),
        healthCheck: SYNCED,
        ...base,
        ...changes,
      });
    });
  const deploy = async (changes = {}, env = {}) => (await set(changes), tool.apply([], env));
  const tryDeploy = async (changes = {}, env = {}) => (await set(changes), tool.tryApply([], env));
  return { ...tool, set, deploy, tryDeploy };
}

/** The names of the members that do not say that they have synced. */
export async function downNow(hosts) {
  const synced = (address) =>
    fetchBytes(`http://${address}/health`).then(
      (body) => body.includes('true'),
      () => false,
    );
  const all = await Promise.all(Object.entries(addresses(hosts)).map(async ([name, at]) => [name, await synced(at)]));
  return all.filter(([, up]) => !up).map(([name]) => name);
}

/** Samples all members throughout `change`. Gives `{ samples, mostDown, order, result }`. */
export async function whileSampling(hosts, change) {
  const samples = [];
  let over = false;
  const sampler = (async () => {
    for (; !over; await sleep(50)) samples.push(await downNow(hosts));
  })();
  const result = await change().finally(() => ((over = true), sampler));
  const mostDown = Math.max(...samples.map((down) => down.length));
  return { samples: samples.length, mostDown, order: [...new Set(samples.flat())], result };
}

export const imagesOf = (containers) =>
  Object.fromEntries(Object.entries<any>(containers).map(([name, { image, running }]) => [name, running && image]));

export const allOn = (tag) => Object.fromEntries(MEMBERS.map(({ name }) => [name, `lab.test/web:${tag}`]));
