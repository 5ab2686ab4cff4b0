import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHost } from '../host';
import { HUB, podRangeOf } from '../network';
import { LAB_DIR, LAB_TOOLS, write } from '../process';
import { IMAGES } from './images';
import { DOWNLOADS } from './software';

/** The upper half of the lab's network stands for the VPC, which leaves the hub and lower addresses outside it. */
export const VPC_CIDR = '10.200.0.128/25';
export const BALANCERS = '198.51.100';
export const publicAddress = (octet) => `203.0.113.${octet}`;
export const privateAddress = (octet) => `192.168.130.${octet}`;

const CLOUD_INIT = join(LAB_TOOLS, 'cloud-init');
export const cloudInit = [
  'env',
  `PYTHONPATH=${CLOUD_INIT}/usr/lib/python3/dist-packages`,
  '/usr/bin/python3',
  `${CLOUD_INIT}/usr/bin/cloud-init`,
];

/** A host with a VPC, a public and a private address. */
export async function startMachine(name, octet) {
  const host = await startHost({ name, octet });
  await host.shell(`
    ip address add ${publicAddress(octet)}/32 dev eth0
    ip address add ${privateAddress(octet)}/32 dev eth0
    ip route add ${BALANCERS}.0/24 via ${HUB} src ${publicAddress(octet)}`);
  return host;
}

/** Gives the user data to the real cloud-init, from a folder: the lab has no metadata service, and asks for none. */
export async function boot(host, { label, userData, trusted }) {
  const environment = {
    LAB_TOOLS,
    LAB_IMAGES: IMAGES,
    LAB_DOWNLOADS: DOWNLOADS,
    LAB_PODS: podRangeOf(host.record.octet),
  };
  const config = {
    datasource_list: ['NoCloud'],
    network: { config: 'disabled' },
    system_info: { distro: 'debian' },
    cloud_init_modules: ['write-files'],
    cloud_config_modules: ['runcmd'],
    cloud_final_modules: ['scripts-user'],
  };
  await host.write(
    '/etc/lab.env',
    Object.entries(environment)
      .map((pair) => `${pair.join('=')}\n`)
      .join(''),
  );
  await host.write('/usr/local/lib/downloads', readFileSync(join(__dirname, 'downloads.sh')), '755');
  await host.write('/usr/local/bin/cloud-init', `#!/bin/sh\nexec ${cloudInit.join(' ')} "$@"\n`, '755');
  await host.write('/etc/cloud/cloud.cfg', JSON.stringify(config));
  await host.write('/var/lib/cloud/seed/nocloud/meta-data', JSON.stringify({ 'instance-id': label, label }));
  await host.write('/var/lib/cloud/seed/nocloud/user-data', userData);
  await host.write('/etc/ssl/certs/ca-certificates.crt', trusted);
  await host.shell(`
    for name in apt-get apt-mark curl modprobe swapoff; do ln -sf ../lib/downloads /usr/local/bin/$name; done
    touch /etc/fstab
    cloud-init init --local
    cloud-init init
    cloud-init modules --mode config
    cloud-init modules --mode final`);
}

export async function keepJournal(host) {
  write(join(LAB_DIR, 'log', `${host.name}.journal`), (await host.tryRun(['journalctl', '--no-pager'])).output);
}
