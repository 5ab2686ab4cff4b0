import { join } from 'node:path';
import { escapeText } from '../../../lib/terraform/template';
import { startBalancer } from '../../lab/haproxy';
import { underLoad } from '../../lab/load';
import { LAB_TOOLS, report, scratch, until, write } from '../../lab/process';
import { containersOn, reviewed } from '../../lab/review';
import { terraform } from '../../lab/terraform';
import * as fleet from './scenario';

const { addresses, allOn, downNow, fleetProject, imagesOf, MEMBERS, SYNCED, syncingServer, whileSampling } = fleet;

let hosts;
beforeAll(async () => (hosts = await fleet.twoHosts()));
afterEach(() => hosts.clear());
afterAll(() => hosts.powerOff());

async function withBalancer(work) {
  const balancer = await startBalancer(addresses(hosts));
  await work(balancer).finally(balancer.stop);
}

test('three containers that sync for 5 s change image one at a time, and no request fails', () =>
  withBalancer(async ({ url, hooks }) => {
    const project = fleetProject(hosts, { hooks, command: syncingServer(5) });
    await project.deploy({ maxUnavailable: 3 });
    await project.set({ image: 'lab.test/web:2' });
    const checked = reviewed(project, containersOn(hosts));
    const load = await underLoad(url, () => whileSampling(hosts, checked.tryApply));
    checked.agreesWith(load);
    const { samples, mostDown, order, result } = load.result;
    report(
      `fleet: ${load.failed} of ${load.ok + load.failed} failed; ${mostDown} down in ${samples}; ${result.seconds} s`,
    );

    expect(result).toMatchObject({ code: 0 });
    expect({ mostDown, order, failed: load.failed }).toEqual({
      mostDown: 1,
      order: ['one', 'two', 'three'],
      failed: 0,
    });
    expect(imagesOf(await hosts.containers())).toEqual(allOn(2));
    expect(result.review.changes[0].verdict).toBe('rolls-safely');
    expect(result.review.restarts).toEqual(MEMBERS.map(({ host, name }) => `Container/${host}/${name}`).sort());
    expect(await project.changes()).toEqual([]);
  }));

test('the control, a depends_on chain, has all three down together', () =>
  withBalancer(async ({ url, hooks }) => {
    const links = MEMBERS.map(({ host, name, ports }, index) => {
      const environment = { EVENKEEL_CONTAINER: name };
      const exec = (argv, more = {}) => ({
        'local-exec': { interpreter: argv.slice(0, -1), command: argv.at(-1), environment, ...more },
      });
      const [external, internal] = String(ports).split(':');
      const container = {
        provider: `docker.${host}`,
        name,
        image: 'lab.test/web:${var.tag}',
        command: syncingServer(5).map(escapeText),
        ports: { external, internal },
        provisioner: [exec(hooks.afterHealthy), exec(hooks.beforeStop, { when: 'destroy' })],
        depends_on: index > 0 ? [`docker_container.${MEMBERS[index - 1].name}`] : [],
      };
      return [name, container];
    });
    const docker = ['a', 'b'].map((alias) => ({
      alias,
      host: `unix:///proc/${hosts[alias].pid()}/root/run/docker.sock`,
    }));
    const control = terraform(scratch('control'));
    const resource = { docker_container: Object.fromEntries(links) };
    write(join(control.folder, 'main.tf.json'), { variable: { tag: {} }, provider: { docker }, resource });
    await control.run(['init', `-plugin-dir=${LAB_TOOLS}/docker-provider/plugins`]);
    await control.apply(['-var=tag=1']);
    await until('all to sync', async () => (await downNow(hosts)).length === 0);

    const checked = reviewed(control, containersOn(hosts));
    const load = await underLoad(url, () => whileSampling(hosts, () => checked.apply(['-var=tag=2'])));
    checked.agreesWith(load);
    report(`depends_on chain: ${load.failed} of ${load.ok + load.failed} failed; ${load.result.mostDown} down`);
    expect(load.result.mostDown).toBe(3);
    expect(load.failed).toBeGreaterThan(10);
    expect(load.result.result.review.changes).toMatchObject(
      MEMBERS.map(() => ({ verdict: 'downtime', cause: expect.stringContaining('together with') })),
    );
  }));

test('a bad image stops at the first container and restores it, and the next apply resumes there', () =>
  withBalancer(async ({ url, hooks }) => {
    const base = {
      hooks,
      secrets: { PASSWORD: { variable: 'password' } },
      healthCheck: { ...SYNCED, timeoutSeconds: 3 },
    };
    const project = fleetProject(hosts, base, { env: { TF_VAR_password: 'correct-horse' } });
    await project.deploy({ maxUnavailable: 3 });
    const before = await hosts.containers();

    await project.set({ image: 'lab.test/web:broken' });
    const checked = reviewed(project, containersOn(hosts));
    const load = await underLoad(url, async () => [await checked.tryApply(), await checked.tryApply()]);
    checked.agreesWith(load);
    report(`bad image, applied twice: ${load.failed} of ${load.ok + load.failed} failed`);
    for (const { code, output } of load.result) {
      expect(code).toBe(1);
      expect(output).toMatch(/one on a did not become healthy: after 3 s, .* sync.done is false, not true/);
      expect(output).toContain('| cannot open the ledger with (secret)');
      expect(output).toContain('The old container is back, and healthy.');
      expect(output).not.toContain('correct-horse');
    }
    expect(load.failed).toBe(0);
    expect(await hosts.containers()).toEqual({ ...before, one: { ...before.one, startedAt: expect.any(String) } });

    await project.deploy({ image: 'lab.test/web:2' });
    expect(imagesOf(await hosts.containers())).toEqual(allOn(2));
    expect(await project.run(['state', 'pull'])).not.toContain('correct-horse');
  }));

test('an unreachable host, a wrong host key and a missing image are named, and nothing is disturbed', async () => {
  const project = fleetProject(hosts);
  await project.deploy({ maxUnavailable: 3 });
  const before = await hosts.containers();
  const refused = async (changes, message) => {
    const { code, output } = await project.tryDeploy({ image: 'lab.test/web:2', ...changes });
    expect(output).toMatch(message);
    expect(output).toContain('No container was touched.');
    expect(code).toBe(1);
    expect(await hosts.containers()).toEqual(before);
  };
  const withKey = (hostKey) => ({ hosts: { a: hosts.a.connection, b: { ...hosts.b.connection, hostKey } } });

  await hosts.b.shell('ip link set eth0 down');
  await refused({}, `Cannot reach Docker on host b (ssh://deploy@${hosts.b.address}): ssh: connect to host`).finally(
    () => hosts.b.shell('ip link set eth0 up; ip route add default via 10.200.0.1'),
  );
  await refused(withKey(hosts.a.connection.hostKey), /host b .*its host key is not the expected one/);
  await refused(withKey(undefined), /host b .*its host key is unknown/);
  await hosts.a.docker('tag', 'lab.test/web:1', '127.0.0.1:1/only-on-a');
  await refused({ image: '127.0.0.1:1/only-on-a' }, /Host b could not pull 127.0.0.1:1\/only-on-a/);
});
