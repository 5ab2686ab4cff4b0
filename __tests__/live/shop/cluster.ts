// A cluster for the shop example: real PostgreSQL, Traefik and CoreDNS, under the image names that the example uses.
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { KUBECONFIG, kubectl, startControlPlane } from '../../lab/control-plane';
import { ROOT } from '../../lab/example';
import { addProgram, labImage } from '../../lab/images';
import { HUB } from '../../lab/network';
import { startNode } from '../../lab/node';
import { daemon, LAB_DIR, LAB_TOOLS, shell, write } from '../../lab/process';

const POSTGRES = join(LAB_TOOLS, 'postgres');

/** Does what the official image's entry point does. */
const POSTGRES_ENTRY = `set -e; PATH=${POSTGRES}/bin:$PATH
  mkdir -p "$PGDATA"; chown postgres "$PGDATA"; echo "$POSTGRES_PASSWORD" >/tmp/password
  as_postgres="start-stop-daemon -S -c postgres -p /none -x"
  [ -e "$PGDATA/PG_VERSION" ] || $as_postgres ${POSTGRES}/bin/initdb -- --no-sync --no-locale -A password --pwfile=/tmp/password
  echo 'host all all all password' >"$PGDATA/pg_hba.conf"
  exec $as_postgres ${POSTGRES}/bin/postgres -- -c 'listen_addresses=*' -c fsync=off`;

function images() {
  const postgres = async (root) => {
    await addProgram(root, join(POSTGRES, 'bin/postgres'));
    await shell(`cd /; cp -al --parents ${POSTGRES}/{bin,lib,share} ${root}; find ${root} -name '*.a' -delete`);
    write(join(root, 'etc/passwd'), 'root:x:0:0::/:/bin/sh\npostgres:x:70:70::/tmp:/bin/sh\n');
    write(join(root, 'etc/group'), 'root:x:0:\npostgres:x:70:\n');
  };
  const shop = async (root) => {
    for (const program of [process.execPath, join(POSTGRES, 'bin/psql')]) await addProgram(root, program);
    cpSync(join(ROOT, 'stacks/shop/app'), join(root, 'app'), { recursive: true });
  };
  const traefik = (root) => addProgram(root, join(LAB_TOOLS, 'traefik/bin/traefik'));
  return Promise.all([
    labImage('postgres', ['docker.io/library/postgres:17-alpine'], postgres, { Cmd: ['sh', '-c', POSTGRES_ENTRY] }),
    labImage(
      'shop',
      ['1', '2', '3', '4', 'hotfix'].map((tag) => `docker.io/example/shop:${tag}`),
      shop,
    ),
    labImage('shop-traefik', ['docker.io/library/traefik:v3.7'], traefik),
  ]);
}

/** Starts the cluster if this lab has none yet, and adds a volume for each of the shop's two databases. */
export async function shopCluster() {
  if (!existsSync(KUBECONFIG)) await start();
  await addVolumes();
}

async function start() {
  const [archives] = await Promise.all([images(), startControlPlane()]);
  const corefile = write(
    join(LAB_DIR, 'Corefile'),
    `.:53 {\n bind ${HUB}\n kubernetes cluster.local {\n kubeconfig ${KUBECONFIG} kubernetes-super-admin@kubernetes\n }\n}\n`,
  );
  daemon('coredns', [join(LAB_TOOLS, 'coredns/bin/coredns'), '-conf', corefile]);
  const kubeletFlags = [`--cluster-dns=${HUB}`, '--cluster-domain=cluster.local'];
  await (await startNode({ name: 'n1', octet: 11, images: archives, kubeletFlags })).ready();
}

async function addVolumes() {
  const items = [randomUUID(), randomUUID()].map((name) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolume',
    metadata: { name },
    spec: {
      capacity: { storage: '1Gi' },
      accessModes: ['ReadWriteOnce'],
      hostPath: { path: join(LAB_DIR, `volume-${name}`), type: 'DirectoryOrCreate' },
    },
  }));
  await kubectl(['apply', '-f', '-'], { input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) });
}
