import { join } from 'node:path';
import { RolloutStack } from 'cdktf-evenkeel';
import { DockerFleet } from 'cdktf-evenkeel/docker';
import { HealthCheck } from '../../../lib/constructs/health/health-check';
import { REGISTRY, UNPACKED } from '../../lab/docker-host';
import { startBalancer } from '../../lab/haproxy';
import { underLoad } from '../../lab/load';
import { daemon, report, scratch, until, write } from '../../lab/process';
import { containersOn, reviewed } from '../../lab/review';
import { project } from '../../lab/terraform';
import { fleetProject, imagesOf, MEMBERS, SYNCED, syncingServer, twoHosts } from './scenario';

let hosts;
beforeAll(async () => (hosts = await twoHosts()));
afterEach(() => hosts.clear());
afterAll(() => hosts.powerOff());

test('a lone container with no fixed port is replaced new one first, and no request fails', async () => {
  const balancer = await startBalancer({});
  const server = 'fleet/$EVENKEEL_CONTAINER_ID';
  const hooks = {
    afterHealthy: balancer.tell(
      `add server ${server} $EVENKEEL_HOST_ADDRESS:$EVENKEEL_PORT_8080; enable server ${server}`,
    ),
    beforeStop: balancer.tell(`disable server ${server}`),
    drainSeconds: 0.3,
  };
  const containers = [{ host: 'a', name: 'lone', ports: ['8080'] }];
  const fleet = fleetProject(hosts, { hooks, containers, healthCheck: { ...SYNCED, timeoutSeconds: 3 } });
  try {
    await fleet.deploy();
    const checked = reviewed(fleet, containersOn(hosts));
    const load = await underLoad(balancer.url, async () => {
      await fleet.set({ image: 'lab.test/web:broken' });
      expect((await checked.tryApply()).output).toContain('was never stopped');
      await fleet.set({ env: { GREETING: 'new' } });
      await checked.apply();
    });
    checked.agreesWith(load);
    await fleet.set({ order: 'stop-first' });
    const control = await underLoad(balancer.url, checked.apply);
    checked.agreesWith(control);
    report(`lone container: ${load.failed} of ${load.ok + load.failed} failed; stop-first: ${control.failed}`);
    expect(load).toMatchObject({ failed: 0, last: 'new' });
    expect(control.failed).toBeGreaterThan(10);
    expect(imagesOf(await hosts.containers())).toEqual({ lone: 'lab.test/web:1' });
  } finally {
    balancer.stop();
  }
});

test('an image is pulled with a registry login before anything stops', async () => {
  const at = scratch('registry');
  const auth = {
    htpasswd: {
      realm: 'lab',
      path: write(join(at, 'users'), 'ci:$2b$04$evenkeellabevenkeellaeaG3jRqmj1IuEUD1Sub.3cZldDaAGZsy\n'),
    },
  };
  const settings = { version: '0.1', storage: { filesystem: { rootdirectory: at } }, http: { addr: REGISTRY }, auth };
  const registry = daemon('registry', [
    join(UNPACKED, 'usr/bin/docker-registry'),
    'serve',
    write(join(at, 'config.yml'), settings),
  ]);
  try {
    const image = `${REGISTRY}/ledger`;
    await until('the registry', () => hosts.b.docker('login', '-u', 'ci', '-p', 'lab-password', REGISTRY));
    await hosts.b.shell(`docker tag lab.test/web:1 ${image}; docker push ${image}`);
    const registries = { [REGISTRY]: { username: 'ci', password: { variable: 'password' } } };
    const fleet = fleetProject(hosts, { containers: [MEMBERS[0]], registries });
    await fleet.deploy({}, { TF_VAR_password: 'not-needed-yet' });
    const before = await hosts.containers();

    const { output } = await fleet.tryDeploy({ image }, { TF_VAR_password: 'mistyped' });
    expect(output).toMatch(/Host a could not pull .*unauthorized/);
    expect(await hosts.containers()).toEqual(before);
    await fleet.deploy({ image }, { TF_VAR_password: 'lab-password' });
    expect(imagesOf(await hosts.containers())).toEqual({ one: image });
  } finally {
    process.kill(registry);
  }
});

test('over a local socket, a container that exits is rolled back without waiting for the timeout', async () => {
  const local = { url: `unix:///proc/${hosts.a.pid()}/root/run/docker.sock` };
  const healthCheck = { command: ['grep', 'true', '/www/health'], intervalSeconds: 0.2, timeoutSeconds: 3600 };
  const fleet = fleetProject(hosts, { hosts: { a: local }, containers: [MEMBERS[0]], healthCheck });
  await fleet.deploy();
  const { one } = await hosts.containers();
  for (const [command, cause] of [
    [['sh', '-c', 'echo no config >&2; exit 3'], /keeps exiting.*\n.*last log lines:\n.*\| no config/],
    [['/nowhere'], /could not start the container: .*\/nowhere/],
  ]) {
    expect((await fleet.tryDeploy({ command })).output).toMatch(cause);
    expect(await hosts.containers()).toEqual({ one: { ...one, startedAt: expect.any(String) } });
  }
});

test('a HealthCheck reaches a private port and runs commands over SSH, once its fleet has rolled', async () => {
  const tool = project('ssh');
  const checks = {
    http: { http: { url: 'http://127.0.0.1:8081/health', json: { 'sync.done': true } } },
    open: { tcp: { port: 8081 } },
    closed: { tcp: { port: 9 } },
    succeeds: { command: ['test', "it's $HOME", '=', "it's $HOME"] },
    fails: { command: ['sh', '-c', 'echo on $(hostname); exit 3'] },
    direct: { tcp: { port: 8081 }, host: hosts.a.address, ssh: undefined },
  };
  await tool.synth((app) => {
    const stack = new RolloutStack(app, 'main');
    const ssh = hosts.a.connection;
    const container = { image: 'lab.test/web:1', command: syncingServer(0), ports: ['127.0.0.1:8081:8080'] };
    new DockerFleet(stack, 'ledger', { hosts: { a: ssh }, ...container, healthCheck: { tcp: { port: 8080 } } });
    const common = { guards: ['ledger'], ssh, successes: 1, timeoutSeconds: 1 };
    for (const [id, check] of Object.entries(checks)) new HealthCheck(stack, id, { ...common, ...check });
  });
  const { output } = await tool.tryApply();
  const passed = [...output.matchAll(/Health check (\w+): passed$/gm)].map(([, name]) => name);
  expect(passed.sort()).toEqual(['http', 'open', 'succeeds']);
  expect(output).toMatch(/closed did not pass.*port 9: the port is closed/);
  expect(output).toMatch(RegExp(`fails did not pass.*exit code 3: on ${hosts.a.name}`));
  expect(output).toMatch(/direct did not pass.*ECONNREFUSED/);
});
