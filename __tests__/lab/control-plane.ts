import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HUB } from './network';
import { daemon, LAB_DIR, LAB_TOOLS, run, shell, until, WORKER, write } from './process';

/** From 0. A lab has one control plane, unless its test files each start their own. */
export const CLUSTER = process.env.LAB_CLUSTER_EACH ? WORKER - 1 : 0;
const PORT = 6443 + CLUSTER;
const [ETCD, ETCD_PEER] = [2379, 2380].map((port) => `http://127.0.0.${1 + CLUSTER}:${port}`);

const AT = join(LAB_DIR, `control-plane-${CLUSTER}`);
export const PKI = join(AT, 'pki');
export const KUBECONFIG = join(AT, 'super-admin.conf');
export const API_SERVER = `https://${HUB}:${PORT}`;

/** An API server cannot ask the lab's old etcd how far it has got, and ends a new watch after 3 s without that news. */
export const REPORT_PROGRESS = '--experimental-watch-progress-notify-interval=500ms';

export const kubectl = (args, options = {}) =>
  run(['kubectl', '--kubeconfig', KUBECONFIG, '--cache-dir', join(AT, 'cache'), ...args], options);
export const kubectlJson = async (args) => JSON.parse(await kubectl([...args, '-o', 'json']));

/** Starts etcd and the control plane from the programs in `bin`. */
export async function startControlPlane(bin = join(LAB_TOOLS, 'bin')) {
  const options = `--cert-dir ${PKI} --apiserver-advertise-address ${HUB} --kubernetes-version v1.34.3`;
  // kubeadm wants a default route. Without one afterwards, stray traffic fails at once.
  await shell(`
    exec 3>${LAB_DIR}/route.lock && flock 3
    ip route add default dev br0
    trap 'ip route del default' EXIT
    kubeadm init phase certs all ${options}
    kubeadm init phase kubeconfig super-admin --kubeconfig-dir ${AT} --apiserver-bind-port ${PORT} ${options}`);
  await restart('/usr/bin', 'etcd', [
    `--data-dir=${AT}/etcd`,
    `--listen-client-urls=${ETCD}`,
    `--advertise-client-urls=${ETCD}`,
    `--listen-peer-urls=${ETCD_PEER}`,
    '--unsafe-no-fsync',
    REPORT_PROGRESS,
  ]);
  await restartControlPlane(bin);
}

/** Ends the control plane and forgets its data, so that another can start at any version. */
export async function stopControlPlane() {
  for (const program of ['kube-controller-manager', 'kube-scheduler', 'kube-apiserver', 'etcd']) await stop(program);
  rmSync(AT, { recursive: true });
}

/** Restarts all but etcd, as a version update does. */
export async function restartControlPlane(bin = join(LAB_TOOLS, 'bin')) {
  await restartApiServer(bin);
  const client = ['--kubeconfig', KUBECONFIG, '--leader-elect=false', '--secure-port=0'];
  await restart(bin, 'kube-scheduler', client);
  await restart(bin, 'kube-controller-manager', [
    ...client,
    `--root-ca-file=${PKI}/ca.crt`,
    `--service-account-private-key-file=${PKI}/sa.key`,
  ]);
  await until('the controllers', () => kubectl(['get', 'serviceaccount', 'default']));
}

export const stopApiServer = () => stop('kube-apiserver');

export async function restartApiServer(bin = join(LAB_TOOLS, 'bin')) {
  await restart(bin, 'kube-apiserver', [
    `--etcd-servers=${ETCD}`,
    `--secure-port=${PORT}`,
    `--advertise-address=${HUB}`,
    `--client-ca-file=${PKI}/ca.crt`,
    `--tls-cert-file=${PKI}/apiserver.crt`,
    `--tls-private-key-file=${PKI}/apiserver.key`,
    `--service-account-key-file=${PKI}/sa.pub`,
    `--service-account-signing-key-file=${PKI}/sa.key`,
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-cluster-ip-range=10.96.0.0/12',
    '--authorization-mode=Node,RBAC',
    '--kubelet-preferred-address-types=InternalIP',
    '--allow-privileged',
  ]);
  await until('the API server', () => kubectl(['get', '--raw', '/readyz']));
}

async function restart(bin, program, args) {
  await stop(program);
  write(join(AT, `${program}.pid`), String(daemon(`${program}-${CLUSTER}`, [join(bin, program), ...args])));
}

async function stop(program) {
  const file = join(AT, `${program}.pid`);
  if (!existsSync(file)) return;
  const pid = Number(readFileSync(file, 'utf8'));
  // A controller ends by itself when its API server is away for long.
  if (existsSync(`/proc/${pid}`)) process.kill(pid, 'SIGKILL');
  await until(`${program} to end`, () => !existsSync(`/proc/${pid}`));
}
