import { startBalancer } from '../../lab/haproxy';
import { killApply } from '../../lab/kill';
import { underLoad } from '../../lab/load';
import { report } from '../../lab/process';
import { containersOn, reviewed } from '../../lab/review';
import { addresses, allOn, downNow, fleetProject, imagesOf, SYNCED, twoHosts, whileSampling } from './scenario';

let hosts, balancer, project;
beforeAll(async () => {
  hosts = await twoHosts();
  balancer = await startBalancer(addresses(hosts));
  project = fleetProject(hosts, { hooks: balancer.hooks, healthCheck: { ...SYNCED, timeoutSeconds: 5 } });
  await project.deploy({ maxUnavailable: 3 });
});
afterAll(() => (balancer.stop(), hosts.powerOff()));

/** Kills Terraform the moment that it prints `line`: with its steps, or alone. */
async function killAt(line, { alone = false } = {}) {
  const apply = project.startApply();
  const { child, seen, done } = apply;
  await Promise.race([done, new Promise((met) => child.stdout.on('data', () => seen.output.includes(line) && met(0)))]);
  expect(seen.output).toContain(line);
  expect(await killApply(apply, { alone })).toMatchObject({ code: null });
}

let running = 1;

test.each([
  ['two on a: replacing it', 'onwards'],
  ['one on a: running beforeStop', 'back'],
  ['two on a: stopping the old container', 'onwards'],
  ['one on a: stopping the old container', 'back'],
  ['three on b: starting', 'onwards'],
  ['two on a: waiting', 'back'],
  ['two on a: passed 1 of 2', 'onwards, with only Terraform killed'],
  ['three on b: running afterHealthy', 'onwards'],
  ['one on a: failed, bringing the old container back', 'back'],
])('killed at "%s", the next apply goes %s', async (line, direction) => {
  const tag = line.includes('failed') ? 'broken' : (running % 3) + 1;
  const checked = reviewed(project, containersOn(hosts));
  const load = await underLoad(balancer.url, () =>
    whileSampling(hosts, async () => {
      await project.set({ image: `lab.test/web:${tag}` });
      await killAt(line, { alone: direction.includes('only') });
      running = direction === 'back' ? running : Number(tag);
      await project.set({ image: `lab.test/web:${running}` });
      await checked.apply();
    }),
  );
  checked.agreesWith(load);
  report(`killed at "${line}": ${load.failed} of ${load.ok + load.failed} failed; ${load.result.mostDown} down`);
  expect(imagesOf(await hosts.containers())).toEqual(allOn(running));
  expect(await downNow(hosts)).toEqual([]);
  expect(await balancer.disabled()).toEqual([]);
  expect(load.result.mostDown).toBeLessThan(2);
  expect(load.failed).toBe(0);
});
