import { join } from 'node:path';
import { fetchBytes } from '../../lab/load';
import { write } from '../../lab/process';
import { allOn, fleetProject, imagesOf, MEMBERS, SYNCED, syncingServer, twoHosts, whileSampling } from './scenario';

const [one, two, three] = MEMBERS;
const FAST = { maxUnavailable: 3 };

let hosts;
beforeAll(async () => (hosts = await twoHosts()));
afterEach(() => hosts.clear());
afterAll(() => hosts.powerOff());

/** The names of the containers that `change` made, removed, replaced or restarted. */
async function touchedBy(change) {
  const before = await hosts.containers();
  await change();
  const after = await hosts.containers();
  return Object.keys({ ...before, ...after })
    .filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .sort();
}

test.each(['terraform', 'tofu'])(
  'with %s, a change of members touches no other, and removal comes last',
  async (program) => {
    const project = fleetProject(hosts, {}, { program });
    await project.deploy({ ...FAST, containers: [one, two] });
    const deploy = (...containers) => touchedBy(() => project.deploy({ containers }));
    expect(await deploy(three, two, one)).toEqual(['three']);
    expect(await deploy(three, { ...two, name: 'renamed' }, one)).toEqual(['renamed', 'two']);

    const moved = { ...three, host: 'a', name: 'moved', image: 'lab.test/web:broken' };
    const healthCheck = { ...SYNCED, timeoutSeconds: 2 };
    const failedMove = () => project.tryDeploy({ containers: [{ ...moved, healthCheck }, one] });
    expect(await touchedBy(async () => expect((await failedMove()).code).toBe(1))).toEqual([]);
    expect(await deploy({ ...moved, image: 'lab.test/web:1' }, one)).toEqual(['moved', 'renamed', 'three']);
    expect(Object.keys(await hosts.containers()).sort()).toEqual(['moved', 'one']);
  },
);

test('files and secrets arrive byte for byte, and a change restarts only their readers', async () => {
  const project = fleetProject(hosts);
  const bytes = Buffer.concat([Buffer.from('\ufeff${x} %{y}\r\n'), Buffer.from([0, 255, 128])]);
  const password = 'a"b\\c ${d}\nsecond line';
  const containers = [
    { ...one, files: { '/www/deep/site': 'site.bin', '/www/text': { content: '$${a} ${b}' } } },
    {
      ...two,
      secrets: { PASSWORD: { variable: 'password' } },
      files: { '/key': { secret: { variable: 'password' }, uid: 7 } },
    },
    { ...three, env: { GREETING: '${not} a template' } },
  ];
  const deploy = (content, TF_VAR_password) => {
    write(join(project.root, 'site.bin'), content);
    return touchedBy(() => project.deploy({ ...FAST, containers }, { TF_VAR_password }));
  };
  await deploy('first', 'first');
  expect(await deploy(bytes, 'first')).toEqual(['one']);
  expect(await deploy(bytes, password)).toEqual(['two']);

  expect(await fetchBytes(`http://${hosts.a.address}:8081/deep/site`)).toEqual(bytes);
  expect(String(await fetchBytes(`http://${hosts.a.address}:8081/text`))).toBe('$${a} ${b}');
  expect(String(await fetchBytes(`http://${hosts.b.address}:8083/`))).toBe('${not} a template\n');
  const seen = await hosts.a.docker('exec', 'two', 'sh', '-c', 'echo "$PASSWORD"; cat /key; stat -c " %a %u" /key');
  expect(seen).toBe(`${password}\n${password} 400 7`);
  expect(await project.run(['state', 'pull'])).not.toContain('second line');
});

test('a healthy container stays up while a peer is unhealthy, and an unhealthy one rolls first', async () => {
  const project = fleetProject(hosts, { healthCheck: { ...SYNCED, timeoutSeconds: 3 } });
  await project.deploy(FAST);
  await hosts.b.docker('exec', 'three', 'rm', '/www/health');

  let refusal;
  const containers = [{ ...one, image: 'lab.test/web:2' }, two, three];
  expect(await touchedBy(async () => (refusal = await project.tryDeploy({ containers })))).toEqual([]);
  expect(refusal.output).toMatch(/one on a was left running, because a peer is not healthy: three on b .*status 404/);

  const roll = await whileSampling(hosts, () => project.deploy({ image: 'lab.test/web:2' }));
  expect(roll).toMatchObject({ mostDown: 1, order: ['three', 'one', 'two'] });
});

test('running containers are taken over one at a time, and destroy removes only what the fleet made', async () => {
  for (const { host, name, ports } of [...MEMBERS, { host: 'a', name: 'bystander', ports: ['9000:8080'] }]) {
    await hosts[host].docker('run', '-d', `--name=${name}`, `-p=${ports}`, 'lab.test/web:3', ...syncingServer(0));
  }
  await hosts.a.docker('network', 'create', 'theirs');
  const project = fleetProject(hosts, { networks: ['ours', 'theirs'], volumes: ['data:/data'] });
  const refuseThenDestroy = async () => {
    expect((await project.tryDeploy()).output).toMatch(/one on a already exists, .* Set takeOver: true/);
    await project.destroy();
  };
  expect(await touchedBy(refuseThenDestroy)).toEqual([]);

  expect(await whileSampling(hosts, () => project.deploy({ takeOver: true }))).toMatchObject({ mostDown: 1 });
  expect(imagesOf(await hosts.containers())).toEqual({ ...allOn(1), bystander: 'lab.test/web:3' });

  expect(await touchedBy(project.destroy)).toEqual(['one', 'three', 'two']);
  const networks = (host) => host.docker('network', 'ls', '--filter=type=custom', '--format={{.Name}}');
  expect([await networks(hosts.a), await networks(hosts.b)]).toEqual(['theirs', '']);
  expect(await hosts.a.docker('volume', 'ls', '-q')).toBe('data');
});
