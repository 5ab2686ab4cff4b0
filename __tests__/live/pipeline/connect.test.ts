// kubectl and a step get the same kubeconfigs and variables, and the server must see the same client in both.
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { delimiter, join } from 'node:path';
import { HUB } from '../../lab/network';
import { scratch, start, write } from '../../lab/process';
import { certificate, httpProxy, listen, socksProxy } from '../../support/network';

const CLIENT = join(__dirname, '../../../dist/runtime/kube/client.js');
const folder = scratch('connect');
const at = (name) => join(folder, name);
const base64 = (name) => readFileSync(at(name), 'base64');
const ports: any = {};
const proxies: any = {};

/** Answers with what it saw of the client. */
function whoIs({ url, headersDistinct: headers, socket }, response) {
  const told = Object.entries(headers).filter(([name]) => /^(authorization|impersonate-)/.test(name));
  const seen = { ...Object.fromEntries(told), certificate: socket.getPeerCertificate?.().subject?.CN };
  setTimeout(() => response.end(JSON.stringify(seen)), url.includes('slow') ? 17_000 : 0);
}

beforeAll(async () => {
  certificate(folder, 'root');
  certificate(folder, 'stranger');
  const middle = certificate(folder, 'middle', { issuer: 'root' });
  certificate(folder, 'alice', { issuer: 'root', names: 'DNS:alice' });
  const leaf = certificate(folder, 'server', { issuer: 'middle', names: `DNS:api.invalid,IP:${HUB}` });
  const tls = { key: leaf.key, cert: leaf.cert + middle.cert };
  ports.https = await listen(
    https.createServer({ ...tls, requestCert: true, rejectUnauthorized: false }, whoIs),
    '0.0.0.0',
  );
  ports.http = await listen(http.createServer(whoIs));
  proxies.http = await httpProxy();
  proxies.login = await httpProxy({ login: 'me:p@ss' });
  proxies.https = await httpProxy({ tls, host: HUB });
  proxies.socks = await socksProxy();

  write(at('token'), 'from-file\r\n');
  const plugin = `#!${process.execPath}
    const fs = require('node:fs');
    fs.appendFileSync(__dirname + '/runs', '.');
    const { apiVersion, spec: { cluster } } = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
    const pem = (name) => fs.readFileSync(__dirname + '/../' + name, 'utf8');
    const told = cluster && [cluster.server.slice(0, 5), cluster['certificate-authority-data'] === btoa(pem('root.crt')), cluster.config.audience];
    const status = process.argv[2] === 'certificate'
      ? { clientCertificateData: pem('alice.crt'), clientKeyData: pem('alice.key') }
      : { token: ['plugin', process.argv[2], process.env.TEAM, told].flat().filter(Boolean).join('-') };
    console.log(JSON.stringify({ apiVersion, kind: 'ExecCredential', status }));`;
  chmodSync(write(at('bin/plugin'), plugin), 0o755);
});

const bearer = (token) => ({ authorization: [`Bearer ${token}`] });
const exec = (more = {}) => ({
  token: undefined,
  exec: { apiVersion: 'client.authentication.k8s.io/v1', command: './bin/plugin', interactiveMode: 'Never', ...more },
});
const byName = () => ({ server: `https://api.invalid:${ports.https}` });
const via = (name, start = 'http://127.0.0.1') => `${start}:${proxies[name].port}`;
const noCa = { 'certificate-authority': undefined };
const alice = { token: undefined, 'client-certificate': 'alice.crt', 'client-key': 'alice.key' };
const USUAL = bearer('plain');

/** For each case: what differs from the usual kubeconfig, then what the server sees, and through which proxy. */
const CASES: [string, () => any, any, string?][] = [
  ['a token', () => ({}), USUAL],
  ['HTTPS_PROXY', () => ({ cluster: byName(), env: { HTTPS_PROXY: via('http') } }), USUAL, 'http'],
  ['https_proxy with no scheme', () => ({ env: { https_proxy: via('http', '127.0.0.1') } }), USUAL, 'http'],
  ['HTTP_PROXY alone', () => ({ env: { HTTP_PROXY: via('http') } }), USUAL],
  [
    'a proxy with a login',
    () => ({ env: { HTTPS_PROXY: via('login', 'http://me:p%40ss@127.0.0.1') } }),
    USUAL,
    'login',
  ],
  ['a proxy that refuses', () => ({ env: { HTTPS_PROXY: via('login') } }), 'fails'],
  ['a proxy that speaks TLS', () => ({ env: { HTTPS_PROXY: via('https', `https://${HUB}`) } }), USUAL, 'https'],
  ['NO_PROXY with a range', () => ({ env: { HTTPS_PROXY: via('http'), NO_PROXY: 'a.test, 10.0.0.0/8' } }), USUAL],
  ['NO_PROXY with another port', () => ({ env: { HTTPS_PROXY: via('http'), NO_PROXY: `${HUB}:1` } }), USUAL, 'http'],
  ['proxy-url over NO_PROXY', () => ({ cluster: { 'proxy-url': via('http') }, env: { NO_PROXY: '*' } }), USUAL, 'http'],
  ['SOCKS', () => ({ cluster: { ...byName(), 'proxy-url': via('socks', 'socks5://127.0.0.1') } }), USUAL, 'socks'],
  ['an intermediate alone', () => ({ cluster: { 'certificate-authority': 'middle.crt' } }), USUAL],
  ['inline CA data', () => ({ cluster: { ...noCa, 'certificate-authority-data': base64('root.crt') } }), USUAL],
  ['another authority', () => ({ cluster: { 'certificate-authority': 'stranger.crt' } }), 'fails'],
  ["the system's store", () => ({ cluster: noCa, env: { SSL_CERT_FILE: at('root.crt') } }), USUAL],
  ["the system's folder", () => ({ cluster: noCa, env: { SSL_CERT_DIR: folder } }), USUAL],
  ['no authority', () => ({ cluster: noCa }), 'fails'],
  ['no verification', () => ({ cluster: { ...noCa, 'insecure-skip-tls-verify': true } }), USUAL],
  ['a wrong name', () => ({ cluster: { server: `https://127.0.0.1:${ports.https}` } }), 'fails'],
  [
    'tls-server-name',
    () => ({ cluster: { server: `https://127.0.0.1:${ports.https}`, 'tls-server-name': 'api.invalid' } }),
    USUAL,
  ],
  ['plain HTTP, which gets no token', () => ({ cluster: { server: `http://127.0.0.1:${ports.http}` } }), {}],
  ['a client certificate', () => ({ user: alice }), { certificate: 'alice' }],
  ['tokenFile', () => ({ user: { token: undefined, tokenFile: 'token' } }), bearer('from-file')],
  ['tokenFile over token', () => ({ user: { tokenFile: 'token' } }), bearer('from-file')],
  [
    'a password',
    () => ({ user: { token: undefined, username: 'a', password: 'b' } }),
    { authorization: ['Basic YTpi'] },
  ],
  [
    'impersonation',
    () => ({ user: { as: 'bob', 'as-uid': '7', 'as-groups': ['a', 'b'], 'as-user-extra': { 'x.test/why': ['c'] } } }),
    {
      ...USUAL,
      'impersonate-user': ['bob'],
      'impersonate-uid': ['7'],
      'impersonate-group': ['a', 'b'],
      'impersonate-extra-x.test%2fwhy': ['c'],
    },
  ],
  [
    'a plugin beside the kubeconfig',
    () => ({ user: exec({ args: ['a'], env: [{ name: 'TEAM', value: 'b' }] }) }),
    bearer('plugin-a-b'),
  ],
  ['a plugin that gives a certificate', () => ({ user: exec({ args: ['certificate'] }) }), { certificate: 'alice' }],
  ['a plugin that is missing', () => ({ user: exec({ command: './bin/missing' }) }), 'fails'],
  ['a token over a plugin', () => ({ user: { ...exec({ command: './bin/missing' }), token: 'plain' } }), USUAL],
  [
    'provideClusterInfo',
    () => ({
      cluster: { extensions: [{ name: 'client.authentication.k8s.io/exec', extension: { audience: 'us' } }] },
      user: exec({ provideClusterInfo: true }),
    }),
    bearer('plugin-https-true-us'),
  ],
  ['a missing file in the list', () => ({ before: [at('missing')] }), USUAL],
  ['an empty current context first', () => ({ before: [write(at('unset'), 'current-context: ""\n')] }), USUAL],
  ['an empty file first', () => ({ before: [write(at('empty'), '')] }), USUAL],
  [
    'a user in two files',
    () => ({ before: [write(at('first'), 'users: [{name: u, user: {token: first}}]')] }),
    bearer('first'),
  ],
  ['a reply that takes 17 s', () => ({ path: '/slow' }), USUAL],
];

test.each(CASES.map(([name, ...rest]) => [name, rest] as const))(
  'kubectl and a step agree on %s',
  async (_name, [given, seen, proxy]) => {
    const { cluster, user, env, before = [], path = '/who' } = given();
    const file = write(at('kubeconfig'), {
      'current-context': 'c',
      contexts: [{ name: 'c', context: { cluster: 'c', user: 'u' } }],
      clusters: [
        {
          name: 'c',
          cluster: { server: `https://${HUB}:${ports.https}`, 'certificate-authority': 'root.crt', ...cluster },
        },
      ],
      users: [{ name: 'u', user: { token: 'plain', ...user } }],
    });
    const paths = [...before, file].join(delimiter);
    for (const { seen } of Object.values<any>(proxies)) seen.length = 0;
    rmSync(at('bin/runs'), { force: true });

    // The step makes three requests, of which two at once, and must run a plugin only once.
    const step = `const kube = new (require(${JSON.stringify(CLIENT)}).Kube)();
    Promise.all([kube.text('/'), kube.text('/')]).then(() => kube.text('${path}')).then(console.log)`;
    const options = { cwd: '/', env: { KUBECONFIG: paths, KUBE_CONFIG_PATHS: paths, ...env } };
    const clients = [
      ['kubectl', 'get', '--raw', path],
      [process.execPath, '-e', step],
    ];
    const results = await Promise.all(clients.map((argv) => start(argv, options).done));

    const outcomes = results.map(({ code, stdout, output }) =>
      code === 0 ? JSON.parse(stdout) : seen === 'fails' ? seen : output,
    );
    expect(outcomes).toEqual([seen, seen]);
    // One connection is kubectl's, and two are the step's.
    const used = Object.entries<any>(proxies).flatMap(([name, { seen }]) => seen.map(() => name));
    expect(used).toEqual(proxy ? [proxy, proxy, proxy] : []);
    if (existsSync(at('bin/runs'))) expect(readFileSync(at('bin/runs'), 'utf8')).toBe('..');
  },
);
