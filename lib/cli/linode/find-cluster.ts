import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClusterRecord } from '../../contracts/linode';
import { Terraform } from '../../runtime/terraform';
import { EvenkeelError } from '../../util/errors';

export interface ClusterOptions {
  readonly cluster?: string;
  readonly out: string;
}

export interface Cluster {
  /** What the names of its resources, variables and outputs start with. */
  readonly prefix: string;
  readonly record: ClusterRecord;
  readonly kubeconfig: string;
  readonly backupKey?: string;
  readonly terraform: Terraform;
}

function clustersIn(out: string) {
  const stacks = join(out, 'stacks');
  return (existsSync(stacks) ? readdirSync(stacks) : []).flatMap((stack) => {
    const file = join(stacks, stack, 'cdk.tf.json');
    if (!existsSync(file)) return [];
    const { resource } = JSON.parse(readFileSync(file, 'utf8')) as { resource?: { linode_instance?: object } };
    const prefixes = Object.keys(resource?.linode_instance ?? {}).flatMap(
      (name) => /^.+(?=_control_plane$)/.exec(name) ?? [],
    );
    return prefixes.map((prefix) => ({ prefix, key: `${stack}/${prefix}`, folder: join(stacks, stack) }));
  });
}

/** Reads a cluster's outputs from the state of the stack that was last synthesized. */
export async function findCluster({ cluster, out }: ClusterOptions): Promise<Cluster> {
  const all = clustersIn(out);
  if (all.length === 0)
    throw new EvenkeelError(`${out} holds no LinodeCluster. Run evenkeel deploy first, or give --out.`);
  const [found, rival] = all.filter(({ prefix, key }) => cluster === undefined || [prefix, key].includes(cluster));
  if (!found || rival)
    throw new EvenkeelError(`Choose a cluster with --cluster: ${all.map(({ key }) => key).join(', ')}.`);

  const terraform = new Terraform(found.folder);
  const outputs = JSON.parse(await terraform.run(['output', '-json'])) as Record<
    string,
    { value: unknown } | undefined
  >;
  const [record, kubeconfig] = ['cluster', 'kubeconfig'].map((name) => outputs[`${found.prefix}_${name}`]?.value);
  if (!record || !kubeconfig)
    throw new EvenkeelError(`Cluster ${found.key} has not been applied. Run evenkeel deploy.`);
  const backupKey = outputs[`${found.prefix}_backup_key`]?.value as string | undefined;
  return {
    prefix: found.prefix,
    record: record as ClusterRecord,
    kubeconfig: kubeconfig as string,
    backupKey,
    terraform,
  };
}
