import { DescribeClusterCommand, EKSClient, type Cluster } from '@aws-sdk/client-eks';
import { Kube } from '../kube/client';
import { eksToken, unlessGone, type ClientConfig } from './session';

export async function describeCluster(config: ClientConfig, name: string): Promise<Cluster | undefined> {
  const call = new EKSClient(config).send(new DescribeClusterCommand({ name }));
  return (await unlessGone(call, 'ResourceNotFoundException'))?.cluster;
}

/** A client whose token stays fresh for as long as the process runs. */
export async function connect(config: ClientConfig, { name = '', endpoint, certificateAuthority }: Cluster) {
  const connection = {
    host: endpoint,
    cluster_ca_certificate: Buffer.from(certificateAuthority?.data ?? '', 'base64').toString(),
  };
  // The environment is empty, so that no KUBE_ variable can point the client at another cluster.
  return new Kube(connection, {}, () => eksToken(config, name));
}
