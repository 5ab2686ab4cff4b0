// Stands in for Karpenter's controller, under its real definitions. Like Karpenter, it launches a node for a pod that
// fits nowhere, evicts the pods of a drifted node when a budget allows it, and drains a node whose claim is deleted.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Kube } from '../../../lib/runtime/kube/client';
import { KUBECONFIG, kubectl } from '../control-plane';
import { ZONE } from '../movers';
import { sleep } from '../process';

const [POOLS, CLAIMS] = ['nodepools', 'nodeclaims'].map((kind) => `/apis/karpenter.sh/v1/${kind}`);
const CLASSES = '/apis/karpenter.k8s.aws/v1/ec2nodeclasses';
const POOL = 'karpenter.sh/nodepool';
const TEMPLATE = 'lab.test/template';
const DEFINITIONS = ['karpenter.sh_nodepools', 'karpenter.sh_nodeclaims', 'karpenter.k8s.aws_ec2nodeclasses'];

export async function startKarpenter(machines) {
  const source = process.env.EVENKEEL_KARPENTER;
  if (!source) throw new Error('Set EVENKEEL_KARPENTER to a checkout of aws/karpenter-provider-aws.');
  const files = DEFINITIONS.map((name) => `--filename=${join(source, 'pkg/apis/crds', name)}.yaml`);
  await kubectl(['apply', '--server-side', ...files]);
  await kubectl(['wait', '--for=condition=Established', ...files]);
  const kube: any = new Kube({ config_path: KUBECONFIG }, {});
  const instances = new Map();
  /** The claims that it has disrupted of its own accord. */
  const disrupted = [];

  async function resolve({ metadata: { name, generation }, spec, status }) {
    if (status?.conditions?.[0].observedGeneration === generation) return;
    const ready = { type: 'Ready', status: 'True', reason: 'Ready', message: '', observedGeneration: generation };
    const amis = spec.amiSelectorTerms.map(({ id }) => ({ id, requirements: [] }));
    const conditions = [{ ...ready, lastTransitionTime: new Date().toISOString() }];
    await kube.patch(`${CLASSES}/${name}/status`, { status: { amis, conditions } });
  }

  async function zoneFor({ metadata: { namespace }, spec }) {
    const claimName = spec.volumes?.find((volume) => volume.persistentVolumeClaim)?.persistentVolumeClaim.claimName;
    if (!claimName) return undefined;
    const claim = await kube.get(`/api/v1/namespaces/${namespace}/persistentvolumeclaims/${claimName}`);
    const volume = await kube.get(`/api/v1/persistentvolumes/${claim.spec.volumeName}`);
    return volume.spec?.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0] ?? 'unbound';
  }

  async function launch({ metadata, spec: { template } }, ami, zone) {
    const labels = { ...template.metadata.labels, [POOL]: metadata.name };
    const name = `${metadata.name}-${randomBytes(3).toString('hex')}`;
    await kube.create(CLAIMS, {
      apiVersion: 'karpenter.sh/v1',
      kind: 'NodeClaim',
      metadata: {
        name,
        labels: { ...labels, [ZONE]: zone },
        annotations: { [TEMPLATE]: JSON.stringify(template) },
        finalizers: ['karpenter.sh/termination'],
      },
      spec: template.spec,
    });
    const flags = [
      `--node-labels=${Object.entries(labels).map((label) => label.join('='))}`,
      `--register-with-taints=${template.spec.taints.map(({ key, value, effect }) => `${key}=${value}:${effect}`)}`,
    ];
    instances.set(name, await machines.launch({ ami, zone, flags }));
    await kube.patch(`${CLAIMS}/${name}/status`, { status: { imageID: ami } });
  }

  async function drain({ metadata: { name } }, pods) {
    const nodeName = instances.get(name);
    await kube.patch(`/api/v1/nodes/${nodeName}`, { spec: { unschedulable: true } });
    const left = pods.filter(
      ({ spec, metadata }) => spec.nodeName === nodeName && metadata.ownerReferences?.[0].kind !== 'DaemonSet',
    );
    for (const {
      metadata: { namespace, name },
    } of left) {
      const eviction = { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { namespace, name } };
      await kube.send('POST', `/api/v1/namespaces/${namespace}/pods/${name}/eviction`, eviction);
    }
    if (left.length > 0) return;
    await machines.terminate(nodeName);
    await kube.patch(`${CLAIMS}/${name}`, { metadata: { finalizers: null } });
  }

  async function reconcile() {
    const [claims, nodes, pods] = await Promise.all(
      [CLAIMS, '/api/v1/nodes', '/api/v1/pods'].map((path) => kube.list(path)),
    );
    // The classes are read before the pools, so that a new image is never judged by an earlier budget.
    const [classes, pools] = [await kube.list(CLASSES), await kube.list(POOLS)];
    const nodeOf = (claim) => nodes.find(({ metadata }) => metadata.name === instances.get(claim.metadata.name));
    for (const nodeClass of classes) await resolve(nodeClass);
    for (const claim of claims) {
      const { name, labels, deletionTimestamp } = claim.metadata;
      const status = { nodeName: nodeOf(claim)?.metadata.name };
      if (status.nodeName !== claim.status?.nodeName) await kube.patch(`${CLAIMS}/${name}/status`, { status });
      if (deletionTimestamp) await drain(claim, pods);
      else if (!pools.some(({ metadata }) => metadata.name === labels[POOL])) await kube.delete(`${CLAIMS}/${name}`);
    }

    for (const pool of pools) {
      const { template, limits, disruption } = pool.spec;
      const ami = classes.find(({ metadata }) => metadata.name === template.spec.nodeClassRef.name)?.status?.amis[0].id;
      const own = claims.filter(
        ({ metadata }) => metadata.labels[POOL] === pool.metadata.name && !metadata.deletionTimestamp,
      );
      const drifted = own.find(
        (claim) =>
          (claim.status.imageID !== ami || claim.metadata.annotations[TEMPLATE] !== JSON.stringify(template)) &&
          nodeOf(claim) &&
          !nodeOf(claim).metadata.annotations?.['karpenter.sh/do-not-disrupt'],
      );
      if (ami && drifted && !disruption.budgets.some(({ nodes }) => nodes === '0')) {
        const now = await kube.get(`${CLAIMS}/${drifted.metadata.name}`);
        const node = await kube.get(`/api/v1/nodes/${nodeOf(drifted).metadata.name}`);
        if (now && !now.metadata.deletionTimestamp && !node?.metadata.annotations?.['karpenter.sh/do-not-disrupt']) {
          disrupted.push(drifted.metadata.name);
          await kube.delete(`${CLAIMS}/${drifted.metadata.name}`);
        }
      }

      // The lab's nodes never fill up, so one that is open to pods will do for every pod of its zone.
      const open = own.filter((claim) => !nodeOf(claim)?.spec.unschedulable);
      const waiting = pods.filter(
        ({ spec, status }) =>
          status.conditions?.some(({ reason }) => reason === 'Unschedulable') &&
          Object.entries(spec.nodeSelector ?? {}).every(([key, value]) => template.metadata.labels[key] === value),
      );
      for (const pod of ami && limits?.cpu !== '0' ? waiting : []) {
        const zone = await zoneFor(pod);
        if (zone === 'unbound' || open.some(({ metadata }) => !zone || metadata.labels[ZONE] === zone)) continue;
        await launch(pool, ami, zone ?? 'us-east-1a');
        break;
      }
    }
  }

  let running = true;
  const loop = (async () => {
    while (running) await reconcile().then(() => sleep(500));
  })();
  // A failure here fails `stop`, and with it the test.
  loop.catch((error) => console.error(error));
  return { disrupted, stop: () => ((running = false), loop) };
}
