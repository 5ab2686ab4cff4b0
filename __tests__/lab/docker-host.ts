import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHost } from './host';
import { standardImages } from './images';
import { HUB } from './network';
import { LAB_TOOLS, run, scratch, until, WORKER } from './process';

/** Debian's dockerd, sshd, registry and HAProxy, unpacked. */
export const UNPACKED = join(LAB_TOOLS, 'docker-host');
export const REGISTRY = `${HUB}:5021`;

/** A new SSH key: `{ file, publicKey }`. */
export async function newKey() {
  const file = join(scratch('key'), 'id');
  await run(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', file]);
  return { file, publicKey: readFileSync(`${file}.pub`, 'utf8') };
}

/** Boots a host with dockerd, sshd and the standard images. `connection` is a fleet's entry for it. */
export async function startDockerHost(index = 0) {
  const octet = 20 + 2 * WORKER + index;
  const name = `docker${octet}`;
  const [host, key, [images]] = await Promise.all([startHost({ name, octet }), newKey(), standardImages()]);
  await host.write('/etc/ssh/keys/deploy', key.publicKey);
  await host.write('/etc/docker/daemon.json', JSON.stringify({ 'insecure-registries': [REGISTRY] }));
  await host.write(
    '/etc/ssh/sshd_config',
    'HostKey /etc/ssh/host_key\nAuthorizedKeysFile /etc/ssh/keys/%u\nAuthenticationMethods publickey\n',
  );
  await host.shell(`
    cp -rsf ${UNPACKED}/usr/{bin,sbin,lib} /usr; cp -a ${UNPACKED}/lib/systemd /usr/lib; ldconfig
    rm -f /usr/local/bin/docker
    groupadd -rf docker; id sshd || useradd -r sshd; useradd -m -G docker -p '*' deploy
    ssh-keygen -q -t ed25519 -N '' -f /etc/ssh/host_key
    systemctl daemon-reload; systemctl start ssh docker`);
  const docker = async (...args) => (await host.run(['docker', ...args])).trim();
  await until(`dockerd on ${name}`, () => docker('info'));
  await host.run(['docker', 'load'], { input: readFileSync(images) });
  return {
    ...host,
    docker,
    connection: {
      url: `ssh://deploy@${host.address}`,
      hostKey: await host.run(['cat', '/etc/ssh/host_key.pub']),
      identityFile: key.file,
    },
    /** Every container, running or not, by name: `{ id, image, running, startedAt }`. */
    async containers() {
      const ids = (await docker('ps', '-aq')).split('\n').filter(Boolean);
      const all = ids.length > 0 ? JSON.parse(await docker('inspect', ...ids)) : [];
      return Object.fromEntries(
        all.map(({ Name, Id, Config, State }) => [
          Name.slice(1),
          { id: Id, image: Config.Image, running: State.Running, startedAt: State.StartedAt },
        ]),
      );
    },
    clear: () => host.shell('docker ps -aq | xargs -r docker rm -f; docker network prune -f; docker volume prune -f'),
  };
}
