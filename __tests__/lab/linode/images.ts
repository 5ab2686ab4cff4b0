// kubeadm's images, assembled from the lab's programs. etcd is 3.4 and CoreDNS is 1.8, each behind a wrapper.
import { chmodSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_PROGRESS } from '../control-plane';
import { busyboxRoot, packImage, standardImages } from '../images';
import { LAB_DIR, LAB_TOOLS, run, shell, write } from '../process';

export const IMAGES = join(LAB_DIR, 'kubeadm-images');
export const binOf = (version) =>
  [join(LAB_TOOLS, `kubernetes-${version}`, 'bin'), join(LAB_TOOLS, 'bin')].find(existsSync);

/** Drops the arguments that match a pattern. */
const without = (pattern) => `for arg; do shift; case $arg in ${pattern}) ;; *) set -- "$@" "$arg";; esac; done`;

const SCRIPTS = {
  pause: '[ "$1" = -v ] && exit; trap exit TERM; sleep 9999999 & wait',
  // 1.8 lacks the cache's `disable`, and the lab has no name server to forward to.
  coredns: `sed '/^ *disable /d; /^ *forward /,/}/d' /etc/coredns/Corefile >/dev/shm/Corefile
    exec ${LAB_TOOLS}/coredns/bin/coredns -conf /dev/shm/Corefile`,
  // 3.4 lacks the paths that kubeadm probes.
  etcd: `httpd -p 127.0.0.1:2381 -h /probes
    ${without('--feature-gates=*|--watch-progress*|--listen-metrics-urls=*')}
    exec ${IMAGES}/etcd "$@" ${REPORT_PROGRESS}`,
  etcdctl: 'exec /real/etcdctl "$@"',
  etcdutl: `${without('--bump-revision|1000000000|--mark-compacted')}; exec /real/etcdctl "$@"`,
  // The connection table's size belongs to the machine.
  'kube-proxy': `sed -E 's/maxPerCore: .*/maxPerCore: 0/; s/(tcp(Established|CloseWait)Timeout): .*/\\1: 0s/' /var/lib/kube-proxy/config.conf >/tmp/config
    exec /real/kube-proxy "$@" --config=/tmp/config`,
};

/** One small image under every name. The large programs are links into LAB_TOOLS, which every container mounts. */
async function build(version) {
  const bin = binOf(version);
  const root = await busyboxRoot();
  for (const [name, script] of Object.entries(SCRIPTS))
    chmodSync(write(join(root, 'usr/local/bin', name), `#!/bin/sh\n${script}\n`), 0o755);
  for (const probe of ['health', 'livez', 'readyz']) write(join(root, 'probes', probe), 'OK');
  await shell(`
    cd ${root}; mkdir real
    ln -s ${bin}/kube-{apiserver,controller-manager,scheduler} usr/local/bin
    ln -s ${bin}/kube-proxy real
    cp /usr/bin/etcdctl real
    mkdir -p ${IMAGES}; cp -n /usr/bin/etcd ${IMAGES}
    tools=(/usr/sbin/{xtables-nft-multi,conntrack} /usr/lib/*/xtables/*.so)
    cp -L --parents "\${tools[@]}" $(ldd /usr/bin/etcd "\${tools[@]}" | grep -P '^\\t' | grep -oP '/\\S+' | sort -u) .
    for name in ip{,6}tables{,-save,-restore}; do ln -s xtables-nft-multi usr/sbin/$name; done
    printf '#!/bin/sh\\n[ "$1" = -conf ] && exec coredns; exec pause "$@"\\n' >entry; chmod +x entry`);
  const names = (await run([`${bin}/kubeadm`, 'config', 'images', 'list', `--kubernetes-version=v${version}`]))
    .trim()
    .split('\n');
  // A restore uses etcd's own image, which the lab has for the etcd of 1.33.4 and of 1.34.3.
  const restorer = `registry.k8s.io/etcd:${names.join().includes('etcd:3.5') ? 'v3.5.23' : 'v3.6.5'}`;
  const archive = await packImage(root, [...names, restorer], { Entrypoint: ['/entry'] });
  await shell(`rm -r ${root} ${archive.replace('image.tar', 'layer.tar')}`);
  return archive;
}

/** Adds to IMAGES what a cluster on that version would pull. Every machine loads them all. */
export async function buildImages(version) {
  const [archive, web] = [join(IMAGES, `${version}.tar`), join(IMAGES, 'web.tar')];
  if (!existsSync(archive)) renameSync(await build(version), archive);
  await run(['ln', '-sf', (await standardImages())[0], web]);
}
