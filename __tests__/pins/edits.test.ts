import { pin, rollback, upgrade } from '../../lib/pins/edits';

function project(more = {}) {
  const cloud = { release: 1 };
  const resolver = {
    version: async (_request, wanted) => wanted ?? '1.33',
    addon: async (_request, name, version) => `${name}-${version}-${cloud.release}`,
    image: async (_request, kind, version) => ({ image: `${kind}-${version}-${cloud.release}` }),
  };
  const pools = { web: { blue: 'x86', green: 'x86' }, batch: { blue: 'arm', green: 'arm' } };
  const request = { cloud: 'test', cluster: 'prod', addons: ['dns'], pools, ...more };
  return { cloud, on: (pins?, changed = {}) => ({ request: { ...request, ...changed }, resolver, pins }) };
}
const serving = ({ pools }, name = 'web') => `${pools[name].active} ${pools[name][pools[name].active].image}`;

test('a new release changes nothing that is pinned', async () => {
  const { cloud, on } = project();
  const pins = await pin(on());
  cloud.release++;
  expect(await pin(on(pins))).toEqual(pins);
  expect(serving(pins)).toBe('blue x86-1.33-1');
});

test('pin follows a changed kind of image, and drops a pool that has gone', async () => {
  const { on } = project();
  const pins = await pin(on(await pin(on()), { pools: { web: { blue: 'arm', green: 'x86' } } }));
  expect(Object.keys(pins.pools)).toEqual(['web']);
  expect(serving(pins)).toBe('blue arm-1.33-1');
});

test('an upgrade fills the parked colour and flips, and leaves the serving colour as it is', async () => {
  const { on } = project();
  const before = await pin(on());
  const after = await upgrade(on(before), { to: '1.34' });
  expect([after.version, after.addons.dns, serving(after)]).toEqual(['1.34', 'dns-1.34-1', 'green x86-1.34-1']);
  expect(after.pools.web.blue).toEqual(before.pools.web.blue);
  expect(await pin(on(before, { version: '1.34' }))).toEqual(after);
});

test('with no version, an upgrade flips only for a newer image, and only the pools named', async () => {
  const { cloud, on } = project();
  const before = await pin(on());
  expect(await upgrade(on(before), {})).toEqual(before);
  expect(serving(await upgrade(on(before), { flip: true }))).toBe('green x86-1.33-1');
  cloud.release++;
  const after = await upgrade(on(before), { pool: ['web'] });
  expect([serving(after), serving(after, 'batch')]).toEqual(['green x86-1.33-2', 'blue arm-1.33-1']);
  expect(after.addons).toEqual(before.addons);
});

test('the image that was held and tried is the one that takes over', async () => {
  const { cloud, on } = project();
  const held = await upgrade(on(await pin(on())), { to: '1.34', hold: true });
  expect([serving(held), held.pools.web.other]).toEqual(['blue x86-1.33-1', 'held']);
  cloud.release++;
  expect(serving(await upgrade(on(held), {}))).toBe('green x86-1.34-1');
  expect(rollback(on(held), {}).pools.web).toEqual({ ...held.pools.web, other: undefined });
});

test.each([
  [{ to: '1.35' }, 'skips 1.34'],
  [{ to: '1.32' }, 'use evenkeel rollback'],
  [{ pool: ['constructor'] }, 'The pools are: web, batch'],
])('upgrade refuses %j', async (options, message) => {
  const { on } = project();
  await expect(upgrade(on(await pin(on())), options)).rejects.toThrow(message);
});

test('rollback flips once, and lowers the control plane only when asked, after the workers and add-ons', async () => {
  const { on } = project();
  const upgraded = await upgrade(on(await pin(on())), { to: '1.34' });
  expect(() => rollback(on(upgraded), { controlPlane: true })).toThrow('Workers go back first');
  const back = rollback(on(upgraded), {});
  expect([back.version, serving(back)]).toEqual(['1.34', 'blue x86-1.33-1']);
  expect(() => rollback(on(back), {})).toThrow('No pool of prod has an earlier colour');
  const addonsFirst = rollback(on(back), { controlPlane: true });
  expect([addonsFirst.version, addonsFirst.addons.dns]).toEqual(['1.34', 'dns-1.33-1']);
  const lowered = rollback(on(addonsFirst), { controlPlane: true });
  expect([lowered.version, lowered.addons.dns, lowered.previous.version]).toEqual(['1.33', 'dns-1.33-1', '1.34']);
});

test('the lock file remembers each kind of group that a pool has had, and says nothing of a plain one', async () => {
  const { on } = project();
  const as = (pins, web) => pin(on(pins, { groups: { web } }));
  const plain = await as(undefined, 'self-managed');
  expect([plain.pools.web.groups, (await as(undefined, 'managed')).pools.web.groups]).toEqual([undefined, ['managed']]);
  expect((await as(await as(plain, 'managed'), 'self-managed')).pools.web.groups).toEqual(['managed', 'self-managed']);
});

test('a pin that an earlier lock file lacks waits for its next upgrade', async () => {
  const { on } = project();
  const [earlier, later] = [await pin(on()), { laterAddons: ['scaler'] }];
  expect(await pin(on(earlier, later))).toEqual(earlier);
  expect((await upgrade(on(earlier, later), { to: '1.34' })).addons.scaler).toBe('scaler-1.34-1');
  expect((await pin(on(undefined, later))).addons.scaler).toBe('scaler-1.33-1');
});
