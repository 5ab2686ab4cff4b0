import { TerraformVariable, Testing } from 'cdktf';
import { RolloutStack } from 'cdktf-evenkeel';
import { DockerFleet } from 'cdktf-evenkeel/docker';
import { PlainResource } from '../../lib/cdk/plain-resource';
import { containerFingerprint, parsePort, whyStopFirst } from '../../lib/contracts/fleet';

const hosts = { a: { url: 'ssh://deploy@a.example' }, b: { url: 'ssh://deploy@b.example:2222' } };

function synth(props) {
  const stack = new RolloutStack(Testing.app(), 'main');
  new DockerFleet(stack, 'ledger', { hosts, image: 'app:1', ...(typeof props === 'function' ? props(stack) : props) });
  const configuration = JSON.parse(Testing.synth(stack, true));
  const { ledger_roll: roll, ledger_members: members } = configuration.resource.terraform_data;
  return { configuration, roll, members, containers: roll.input.goal.containers };
}

test('by default each host runs one container, named after the fleet', () => {
  const definition = { image: 'app:1', restart: 'unless-stopped' };
  const { containers, configuration } = synth({});
  expect(containers).toEqual(['a', 'b'].map((host) => ({ host, name: 'ledger', definition })));
  expect(Object.keys(configuration.resource.terraform_data)).toEqual([
    'ledger_members',
    'ledger_roll',
    'ledger_roll_done',
  ]);
});

test('the fingerprint of a container never changes between releases', () => {
  expect(containerFingerprint(synth({}).containers[0])).toBe(
    '4487268db8924cc08e193629d81444f961ebbf30b393e71ecee0b279af2ccaa9',
  );
});

test("a container's maps add to the fleet's, and its other settings replace them", () => {
  const containers = [{ host: 'a', env: { B: 3 }, ports: ['2:2'], image: 'app:2' }];
  const [{ definition }] = synth({ env: { A: true, B: 'two' }, ports: ['1:1'], containers }).containers;
  expect(definition).toMatchObject({ image: 'app:2', ports: ['2:2'], env: { A: 'true', B: '3' } });
});

test('order, hooks and pace trigger nothing, and a change to one container triggers only its key', () => {
  const triggers = (props) => synth(props).roll.triggers_replace;
  const before = triggers({});
  const hooks = { beforeStop: ['true'] };
  expect(triggers({ containers: [{ host: 'b' }, { host: 'a' }], hooks, maxUnavailable: 2 })).toEqual(before);
  const after = triggers({ containers: [{ host: 'a' }, { host: 'b', env: { A: 'x' } }] });
  expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual(['b/ledger']);
});

test('a secret becomes a sensitive variable, and the goal holds only its salted hash', () => {
  const { configuration, containers } = synth({ secrets: { PASSWORD: { variable: 'db' } } });
  expect(configuration.variable).toEqual({ db: { type: 'string', sensitive: true } });
  expect(containers[0].definition.secrets.PASSWORD).toContain('sha256("${terraform_data.ledger_salt.id}${var.db}")');
});

test('tokens reach every expression whole', () => {
  const { configuration, roll } = synth((stack) => {
    const { stringValue: text } = new TerraformVariable(stack, 'text', {});
    const { numberValue: port } = new TerraformVariable(stack, 'port', {});
    const files = { '/a': { content: `a ${text}` } };
    return {
      hosts: { a: { url: `ssh://${text}` } },
      image: text,
      env: { PORT: port },
      files,
      healthCheck: { tcp: { port } },
    };
  });
  expect(JSON.stringify(configuration)).not.toMatch(/TfToken|e\+289/);
  expect(roll.triggers_replace['a/ledger']).toContain('"PORT" = (var.port)');
});

test('removal comes last, unless that would spread create_before_destroy to a resource of the user', () => {
  expect(synth({}).members.lifecycle).toEqual({ create_before_destroy: true });
  const { members } = synth((stack) => {
    const server = new PlainResource(stack, 'server', { type: 'terraform_data', name: 'server', attributes: {} });
    return { hosts: { a: { url: server.getStringAttribute('output') } } };
  });
  expect(members.lifecycle).toBeUndefined();
});

test.each([
  [{ containers: [{ host: 'c' }] }, 'no such host. The hosts are: a, b'],
  [{ containers: [{ host: 'a' }, { host: 'a' }] }, 'ledger on a is listed twice'],
  [{ ports: ['80:80'], containers: [{ host: 'a' }, { host: 'a', name: 'two' }] }, 'the same port as ledger'],
  [{ hosts: { a: hosts.a, b: hosts.a } }, 'a and b have the same url'],
  [{ hosts: { a: { url: 'tcp://a.example:2375' } } }, 'must be ssh://'],
  [{ image: undefined }, 'has no image'],
  [{ ports: ['70000:80'] }, 'from 1 to 65535'],
  [{ volumes: ['./data:/data'] }, 'must be NAME:/PATH'],
  [{ secrets: { A: 'hunter2' } }, /^(?!.*hunter2).*never the secret itself/],
  [{ files: { '/a': 'no-such-file' } }, 'no-such-file does not exist'],
  [{ files: { '/a': { content: 'x'.repeat(65_537) } } }, 'over 64 KiB'],
  [{ env: { A: 'x'.repeat(60_000) } }, 'over 100 KiB'],
])('bad props %# are refused', (props, message) => {
  expect(() => synth(props)).toThrow(message);
});

test.each([
  ['80', { address: '', published: '', target: '80/tcp' }],
  ['53:5353/UDP', { address: '', published: '53', target: '5353/udp' }],
  ['127.0.0.1::80', { address: '127.0.0.1', published: '', target: '80/tcp' }],
  ['[::1]:8080:80', { address: '::1', published: '8080', target: '80/tcp' }],
  ['80-90:80-90', undefined],
])('reads the port %s', (text, port) => {
  expect(parsePort(text)).toEqual(port);
});

test.each([
  [{ ports: ['80'], volumes: ['/etc/ssl:/ssl:ro,z'] }, undefined],
  [{ ports: ['8080:80'] }, 'it publishes port 8080'],
  [{ volumes: ['data:/data'] }, 'it writes to data'],
  [{ networks: ['host'] }, "it uses the host's network"],
])('%j stops first because: %s', (definition, reason) => {
  expect(whyStopFirst({ image: 'app:1', restart: 'no', ...definition })).toBe(reason);
});
