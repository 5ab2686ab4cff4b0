import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_DIR, run, scratch, shell, write } from './process';

/** Packs a folder as a one-layer image, in the archive format that containerd and Docker load. */
export async function packImage(root, tags, config = {}) {
  const at = scratch('image');
  await run(['tar', '-C', root, '-cf', join(at, 'layer.tar'), '.']);
  const digest = createHash('sha256')
    .update(readFileSync(join(at, 'layer.tar')))
    .digest('hex');
  write(join(at, 'config.json'), {
    architecture: 'amd64',
    os: 'linux',
    config: { Env: ['PATH=/usr/local/bin:/usr/sbin:/bin'], ...config },
    rootfs: { type: 'layers', diff_ids: [`sha256:${digest}`] },
  });
  write(join(at, 'manifest.json'), [{ Config: 'config.json', Layers: ['layer.tar'], RepoTags: tags }]);
  await run(['tar', '-C', at, '-cf', join(at, 'image.tar'), 'manifest.json', 'config.json', 'layer.tar']);
  return join(at, 'image.tar');
}

/** A root file system with busybox and its commands, less those in `without`. */
export async function busyboxRoot(without = []) {
  const root = scratch('root');
  await shell(`
    cd ${root}; chmod 755 .; mkdir bin etc; mkdir -m 1777 tmp www
    cp /bin/busybox bin/
    for command in $(busybox --list); do [ -e bin/$command ] || ln -s busybox bin/$command; done
    rm -f ${without.map((command) => `bin/${command}`).join(' ')}`);
  return root;
}

/** Stands in for the image that `evenkeel init` names. */
const NGINX = 'trap exit TERM; httpd -f -p 80 -h /usr/share/nginx/html & wait';

/** Archives of busybox as lab.test/web:1, :2 and :3 and lab.test/pause:1, and of lab.test/sleepless:1 and :2. */
export async function standardImages() {
  const idle = { Cmd: ['sh', '-c', 'trap exit TERM; busybox sleep 9999999 & wait'] };
  const images = [
    { name: 'web', tags: ['pause:1', 'web:1', 'web:2', 'web:3'], without: [] },
    { name: 'nginx', tags: ['docker.io/library/nginx:1.28-alpine'], without: [], config: { Cmd: ['sh', '-c', NGINX] } },
    { name: 'sleepless', tags: ['sleepless:1', 'sleepless:2'], without: ['sleep'] },
  ];
  return Promise.all(
    images.map(async ({ name, tags, without, config = idle }) => {
      const archive = join(LAB_DIR, `${name}.tar`);
      const names = tags.map((tag) => (tag.includes('/') ? tag : `lab.test/${tag}`));
      if (!existsSync(archive)) renameSync(await packImage(await busyboxRoot(without), names, config), archive);
      return archive;
    }),
  );
}
