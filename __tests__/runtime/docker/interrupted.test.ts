// Cuts a rollout short before each change that it makes, which is more places than a live kill can hit.
export {};

const NAMES = ['one', 'two'];
const world: any = {};

/** Every change goes through here. Once the budget is spent, the process is as good as dead. */
function change(work) {
  if (world.budget-- <= 0) throw new Error('killed');
  const result = work();
  const serving = NAMES.filter((name) => world.containers.some((container) => serves(container, name)));
  world.fewestServing = Math.min(world.fewestServing, serving.length);
  return result;
}

const byId = (id) => world.containers.find(({ Id }) => Id === id);
const isHealthy = ({ State, Config }) => State.Running && Config.Image !== 'bad';
const serves = (container, name) =>
  container.Name.startsWith(`/${name}`) && isHealthy(container) && world.enabled.has(name);

function claim(name) {
  if (world.containers.some(({ Name }) => Name === `/${name}`)) throw new Error(`${name} is taken`);
  return `/${name}`;
}

const docker = {
  getImage: () => ({ inspect: async () => ({}) }),
  listNetworks: async () => [],
  createContainer: async ({ name, HostConfig, ...Config }) =>
    change(() => {
      const State = {
        Status: 'created',
        Running: false,
        Health: { Status: Config.Image === 'bad' ? 'unhealthy' : 'healthy' },
      };
      const fixed = { Mounts: [], RestartCount: 0, NetworkSettings: { Ports: {}, Networks: {} } };
      world.containers.push({ Id: `id${world.made++}`, Name: claim(name), Config, HostConfig, State, ...fixed });
    }),
};

class FakeHost {
  constructor(readonly name) {}
  open = async () => {};
  list = async () => [];
  lastLines = async () => '';
  call = (_what, work) => work(docker);
  inspect = async (key) => {
    const found = world.containers.find(({ Id, Name }) => Id === key || Name === `/${key}`);
    return found && { ...found, State: { ...found.State } };
  };
  start = async ({ Id }) => change(() => Object.assign(byId(Id).State, { Status: 'running', Running: true }));
  stop = async ({ Id }) =>
    change(() => byId(Id)?.State.Running && Object.assign(byId(Id).State, { Status: 'exited', Running: false }));
  rename = async ({ Id }, name) => change(() => byId(Id).Name === `/${name}` || (byId(Id).Name = claim(name)));
  remove = async ({ Id }) => change(() => (world.containers = world.containers.filter((other) => other.Id !== Id)));
}

async function hook([verb], _signal, { EVENKEEL_CONTAINER }) {
  change(() => world.enabled[verb](EVENKEEL_CONTAINER));
}

jest.doMock('../../../lib/runtime/docker/host', () => ({ DockerHost: FakeHost, Unreachable: class extends Error {} }));
jest.doMock('../../../lib/runtime/probes/local-command', () => ({ runLocally: hook }));
jest.doMock('node:timers/promises', () => ({ setTimeout: async () => {} }));
const { rollFleet } = require('../../../lib/runtime/docker/roll');

beforeAll(() => void jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

function roll(image, ports, budget = Infinity) {
  world.budget = budget;
  const healthCheck = { successes: 1, timeoutSeconds: 0, intervalSeconds: 0, attemptSeconds: 1 };
  const goal: any = {
    fleet: 'main/ledger',
    hosts: { a: {} },
    containers: NAMES.map((name) => ({ host: 'a', name, healthCheck, definition: { image, ports } })),
    maxUnavailable: 1,
    hooks: { beforeStop: ['delete'], afterHealthy: ['add'], drainSeconds: 0, timeoutSeconds: 1 },
  };
  return rollFleet(goal, { values: [], files: [], registries: {} });
}

describe.each([
  ['old one first', ['80:80']],
  ['new one first', ['80']],
])('%s', (_order, ports) => {
  test.each([
    [undefined, 'v1', 'v1'],
    [undefined, 'bad', 'v1'],
    ['v1', 'v2', 'v2'],
    ['v1', 'v2', 'v1'],
    ['v1', 'v2', 'v3'],
    ['v1', 'bad', 'v1'],
    ['v1', 'bad', 'v2'],
  ])('from %s to %s, cut short anywhere, then to %s', async (from, interrupted, to) => {
    let budget = 0;
    for (let cutShort = true; cutShort; budget++) {
      Object.assign(world, { containers: [], enabled: new Set(), made: 0 });
      if (from) await roll(from, ports);
      world.fewestServing = NAMES.length;
      await roll(interrupted, ports, budget).catch(() => {});
      cutShort = world.budget < 0;
      await roll(to, ports);

      const left = world.containers.map((container) => [container.Name, container.Config.Image, isHealthy(container)]);
      expect([budget, left.sort()]).toEqual([budget, NAMES.map((name) => [`/${name}`, to, true])]);
      expect([budget, [...world.enabled].sort()]).toEqual([budget, NAMES]);
      expect([budget, world.fewestServing >= 1]).toEqual([budget, from !== undefined]);
    }
    expect(budget).toBeGreaterThan(3);
  });
});
