import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linode } from '../../runtime/linode/api';
import { say, waitWhile } from '../../runtime/progress';
import { EvenkeelError, messageOf } from '../../util/errors';
import { findCluster, type Cluster, type ClusterOptions } from './find-cluster';
import { lendKey, takeKeyBack } from './lent-key';

const SHUTDOWN_SECONDS = 300;

interface Plan {
  readonly resource_changes?: { address: string; change: { actions: string[]; before?: { id?: string } | null } }[];
}

function backupsOf({ record: { name, bucket }, backupKey }: Cluster) {
  if (!bucket || !backupKey) throw new EvenkeelError(`Cluster ${name} has backups turned off.`);
  return { bucket, key: backupKey };
}

async function snapshotsOf(cluster: Cluster, linode: Linode): Promise<string[]> {
  const { bucket } = backupsOf(cluster);
  const path = `/object-storage/buckets/${bucket.region}/${bucket.label}/object-list?prefix=etcd-&page_size=500`;
  const objects = (await linode.call<{ data: { name: string }[] }>('GET', path))?.data ?? [];
  const names = objects.map((object) => object.name).filter((object) => /^etcd-\d{8}T\d{6}Z\.cms$/.test(object));
  if (names.length === 0) throw new EvenkeelError(`Bucket ${bucket.label} holds no snapshot.`);
  return names.sort();
}

export async function printSnapshots(options: ClusterOptions): Promise<void> {
  console.log((await snapshotsOf(await findCluster(options), new Linode())).join('\n'));
}

/** The old control plane is powered off, so that two never answer at once, and deleted only when the new one works. */
export async function restore(wanted: string, options: ClusterOptions & { yes?: boolean }): Promise<void> {
  const [cluster, linode] = [await findCluster(options), new Linode()];
  const snapshots = await snapshotsOf(cluster, linode);
  const snapshot = wanted === 'latest' ? snapshots.at(-1) : snapshots.find((name) => name === wanted);
  if (!snapshot) throw new EvenkeelError(`There is no snapshot "${wanted}". evenkeel linode snapshots lists them.`);
  if (!options.yes) {
    throw new EvenkeelError(
      `This would power off the control plane of ${cluster.record.name} and start a new one from ${snapshot}. ` +
        'Whatever has changed in the cluster since then would be lost. Add --yes to go ahead.',
    );
  }

  const { bucket, key } = backupsOf(cluster);
  // A plan holds the state's secrets, and this folder is private.
  const scratch = mkdtempSync(join(tmpdir(), 'evenkeel-restore-'));
  try {
    const file = join(scratch, 'plan');
    const old = await planRestore(cluster, snapshot, file);
    await lendKey(linode, bucket, key);
    await powerOff(linode, new Set([...cluster.record.controlPlaneIds, ...old]));
    await cluster.terraform.run(['apply', file], { attached: true });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  // The machine deletes the key too, in case this command is killed.
  await takeKeyBack(linode, bucket).catch((error: unknown) => say(`Warning: ${messageOf(error)} Delete that object.`));
  say(`Restored ${snapshot}. Now run evenkeel deploy, which brings workers, add-ons and workloads up to date.`);
}

/** Gives the ids of the machines that the plan deletes. */
async function planRestore({ prefix, terraform }: Cluster, snapshot: string, file: string): Promise<string[]> {
  // No further than the control plane: what lies beyond cannot be planned while the API is down.
  const target = `-target=terraform_data.${prefix}_settings_done`;
  await terraform.run(
    ['plan', `-out=${file}`, target, `-replace=terraform_data.${prefix}_origin`, `-var=${prefix}_restore=${snapshot}`],
    { attached: true },
  );
  const { resource_changes: changes = [] } = JSON.parse(await terraform.run(['show', '-json', file])) as Plan;
  const deleted = (name: string) =>
    changes.filter(
      ({ address, change }) =>
        address.startsWith(`linode_instance.${prefix}_${name}[`) && change.actions.includes('delete'),
    );
  if (deleted('worker').length > 0) {
    throw new EvenkeelError(
      'Nothing was done: this would also delete workers, with no drain. Undo the changes that have not been applied, ' +
        'give variables their applied values (TF_VAR_NAME), run evenkeel synth, and restore again.',
    );
  }
  return deleted('control_plane').flatMap(({ change }) => change.before?.id ?? []);
}

async function powerOff(linode: Linode, ids: Iterable<string>): Promise<void> {
  for (const id of ids) {
    const status = async () =>
      (await linode.call<{ status: string }>('GET', `/linode/instances/${id}`))?.status ?? 'offline';
    if (!['offline', 'shutting_down'].includes(await status()))
      await linode.call('POST', `/linode/instances/${id}/shutdown`);
    await waitWhile(async () => ((await status()) === 'offline' ? undefined : `Powering off Linode ${id}.`), {
      timeoutSeconds: SHUTDOWN_SECONDS,
      intervalMilliseconds: 3000,
      onTimeout: () => `Linode ${id} is still running after ${SHUTDOWN_SECONDS} s. Power it off, and restore again.`,
    });
  }
}
