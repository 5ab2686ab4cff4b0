import { readFileSync } from 'node:fs';
import https from 'node:https';
import { basename, join } from 'node:path';
import { daemon, LAB_TOOLS, scratch, until, write } from '../../lab/process';
import { certificate, listen } from '../../support/network';
import { site } from './pair';

const folder = scratch('sources');
const env = {
  SSL_CERT_FILE: join(folder, 'company.crt'),
  ...Object.fromEntries(['CACHE', 'CONFIG', 'DATA'].map((kind) => [`XDG_${kind}_HOME`, join(folder, kind)])),
};
certificate(folder, 'company');
const tls = certificate(folder, 'server', { issuer: 'company', names: 'IP:127.0.0.1' });

/** Each publishes the packed charts of a folder, and gives the Chart's props for them. */
const PUBLISHERS = {
  async 'a repository with a password'(app) {
    const server = https.createServer(tls, ({ url, headers }, response) =>
      headers.authorization === `Basic ${btoa('me:secret')}`
        ? response.end(readFileSync(join(app.root, basename(url))))
        : response.writeHead(401).end(),
    );
    const repository = `https://127.0.0.1:${await listen(server)}`;
    await app.helm('repo', 'index', '.', '--url', repository);
    return { repository, release: { repository_username: 'me', repository_password: 'secret' } };
  },
  async 'an OCI registry'(app) {
    const http = {
      addr: '127.0.0.1:5443',
      tls: { certificate: join(folder, 'server.crt'), key: join(folder, 'server.key') },
    };
    const settings = write(join(folder, 'registry.json'), { version: '0.1', storage: { inmemory: {} }, http });
    daemon('registry', [join(LAB_TOOLS, 'registry/usr/bin/docker-registry'), 'serve', settings]);
    const repository = `oci://${http.addr}/charts`;
    for (const version of ['1.0.0', '1.1.0'])
      await until('the registry', () => app.helm('push', `note-${version}.tgz`, repository).then(() => true));
    return { repository };
  },
};

test.each(Object.entries(PUBLISHERS))('a chart from %s is installed and upgraded', async (_name, publish) => {
  const app = await site('source', 'main', env);
  for (const version of ['1.0.0', '1.1.0'])
    await app.helm('package', join(__dirname, 'fixtures/note'), '--version', version);
  const props = await publish(app);

  for (const version of ['1.0.0', '1.1.0']) {
    await app.deploy({ charts: { note: { chart: 'note', version, values: { text: 'one' }, ...props } } });
    expect(JSON.parse(await app.helm('list', '-o', 'json'))).toMatchObject([
      { chart: `note-${version}`, status: 'deployed' },
    ]);
  }
  expect(await app.helm('get', 'manifest', 'note')).toContain('# evenkeel inputs');
  expect(await app.changes()).toEqual([]);
});
