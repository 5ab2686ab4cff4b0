import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Kube } from '../../lib/runtime/kube/client';
import { resolveConnection } from '../../lib/runtime/kube/connect';
import { folderWith } from '../support/stack';

const kubeconfig = (...names) =>
  JSON.stringify({
    'current-context': names[0],
    contexts: names.map((name) => ({ name, context: { cluster: name, user: name } })),
    clusters: names.map((name) => ({ name, cluster: { server: `https://${name}.invalid` } })),
    users: names.map((name) => ({ name, user: { token: name } })),
  });

describe('a step reaches the cluster that the provider does', () => {
  const folder = folderWith({
    a: kubeconfig('a1', 'a2'),
    b: kubeconfig('b1'),
    broken: 'token: hunter2\n  x: [',
    unset: 'current-context: ""\nusers: null',
    powershell: Buffer.from(`\ufeff${kubeconfig('c1')}\r\n`, 'utf16le'),
  });
  const [a, b] = ['a', 'b'].map((name) => join(folder, name));

  test.each([
    [{}, { KUBE_CONFIG_PATH: a }, 'a1', 'a1'],
    [{}, { KUBE_CONFIG_PATH: a, KUBE_CTX: 'a2' }, 'a2', 'a2'],
    [{ config_path: b }, { KUBE_CONFIG_PATH: a }, 'b1', 'b1'],
    [{ config_paths: [b] }, { KUBE_CONFIG_PATH: a }, 'a1', 'a1'],
    [{ config_paths: [a, b], config_context: 'b1' }, {}, 'b1', 'b1'],
    [{}, { KUBE_CONFIG_PATHS: `${b}:${a}` }, 'b1', 'b1'],
    [{ config_paths: [join(folder, 'missing'), b] }, {}, 'b1', 'b1'],
    [{ config_paths: [join(folder, 'unset'), b] }, {}, 'b1', 'b1'],
    [{ config_path: join(folder, 'powershell') }, {}, 'c1', 'c1'],
    [{ config_path: a, config_context_auth_info: 'a2' }, {}, 'a1', 'a2'],
    [{ host: 'own.invalid', cluster_ca_certificate: 'pem' }, { KUBE_TOKEN: 'given' }, 'own', 'given'],
  ])('case %#', (connection, env, cluster, token) => {
    const config = resolveConnection(connection, env);
    expect([config.cluster.server, config.user.token]).toEqual([`https://${cluster}.invalid`, token]);
  });

  test('or fails, and never guesses', () => {
    expect(() => resolveConnection({}, { KUBECONFIG: a })).toThrow('No cluster is configured');
    expect(() => resolveConnection({}, { KUBE_CONFIG_PATH: a, KUBE_CTX: 'typo' })).toThrow('no context "typo"');
    expect(() => resolveConnection({ config_path: a, config_context_auth_info: 'typo' }, {})).toThrow('no user "typo"');
    expect(() => resolveConnection({ config_path: join(folder, 'missing') }, {})).toThrow('ENOENT');
    expect(() => resolveConnection({ config_path: join(folder, 'broken') }, {})).toThrow(
      /it is not a valid kubeconfig\.$/,
    );
  });
});

test('a list rides out throttling, a dropped connection and an expired page', async () => {
  const page = (items, next = '') => [200, { items, metadata: { continue: next } }];
  const answers: any[] = [[429, {}], 'drop', page([0], 'stale'), [410, {}], page([1], 'more'), [503, {}], page([2])];
  const server = createServer((request, response) => {
    const answer = answers.shift();
    if (answer === 'drop') request.socket.destroy();
    else response.writeHead(answer[0]).end(JSON.stringify(answer[1]));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    expect(await new Kube({ host: `127.0.0.1:${(server.address() as any).port}` }, {}).list('/api/v1/pods')).toEqual([
      1, 2,
    ]);
  } finally {
    server.close();
  }
});

test('requests share a connection', async () => {
  let connections = 0;
  const server = createServer((_request, response) => response.end('{}')).listen(0, '127.0.0.1');
  await once(
    server.on('connection', () => connections++),
    'listening',
  );
  try {
    const kube = new Kube({ host: `127.0.0.1:${(server.address() as any).port}` }, {});
    for (let count = 0; count < 5; count++) await kube.get('/version');
    expect(connections).toBe(1);
  } finally {
    server.close();
  }
});
