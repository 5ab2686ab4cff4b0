import { randomInt, X509Certificate } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Kube } from '../../runtime/kube/client';
import { parseKubeconfig } from '../../runtime/kube/kubeconfig';
import { activate } from '../../runtime/linode/tokens';
import { EvenkeelError, messageOf } from '../../util/errors';
import { sha256 } from '../../util/hash';
import { findCluster, type ClusterOptions } from './find-cluster';

const JOIN_SECONDS = 3600;

export async function writeKubeconfig(file: string | undefined, options: ClusterOptions): Promise<void> {
  const { record, kubeconfig } = await findCluster(options);
  const path = resolve(file ?? join(homedir(), '.kube', `${record.name}.yaml`));
  try {
    // Terraform quotes every key, so a file that kubectl or a person has written never looks like ours.
    const earlier = existsSync(path) ? readFileSync(path, 'utf8') : '';
    if (earlier && !earlier.includes(`\n"current-context": "${record.name}"\n`)) {
      throw new Error('it holds something else. Choose another file, or delete it');
    }
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // A mode applies only to a file that is new.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, kubeconfig, { mode: 0o600, flag: 'wx' });
    renameSync(draft, path);
  } catch (error) {
    throw new EvenkeelError(`Cannot write ${path}: ${messageOf(error)}.`);
  }
  console.log(path);
}

export async function printJoinCommand(options: ClusterOptions): Promise<void> {
  const { clusters, users } = parseKubeconfig((await findCluster(options)).kubeconfig);
  const [cluster, user] = [clusters[0]?.cluster, users[0]?.user];
  const pem = (data = '') => Buffer.from(data, 'base64').toString();
  const kube = new Kube(
    {
      host: cluster?.server,
      cluster_ca_certificate: pem(cluster?.['certificate-authority-data']),
      client_certificate: pem(user?.['client-certificate-data']),
      client_key: pem(user?.['client-key-data']),
    },
    {},
  );
  const word = (length: number) => Array.from({ length }, () => randomInt(36).toString(36)).join('');
  const token = `${word(6)}.${word(16)}`;
  await activate(kube, token, JOIN_SECONDS, 'Made by evenkeel linode join.');
  const key = new X509Certificate(pem(cluster?.['certificate-authority-data'])).publicKey.export({
    type: 'spki',
    format: 'der',
  });
  console.log(
    `kubeadm join ${new URL(kube.server).host} --token ${token} --discovery-token-ca-cert-hash sha256:${sha256(key)}`,
  );
}
