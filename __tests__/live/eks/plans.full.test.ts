// What the AWS provider makes of a cluster's settings. These need no nodes and no API server.
import { join } from 'node:path';
import { stringify } from 'yaml';
import { startFront } from '../../lab/eks/front';
import { run, scratch, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';

const ZONES = ['us-east-1a', 'us-east-1b', 'us-east-1c'];
const POLICY = 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess';
const CLUSTER = {
  ...{ version: '1.34', encryption: true, vpc: { zones: ZONES, natGateways: 'one' } },
  addons: {
    'eks-pod-identity-agent': {},
    'aws-efs-csi-driver': { role: { serviceAccount: 'efs', policyArns: { s3: POLICY } } },
  },
};

let front, root, env;
const stack = (name) => terraform(join(root, 'cdktf.out', 'stacks', name), { env });
async function configure(cluster, pools = {}) {
  const api = { image: 'api:1', serviceAccountName: 'api', podIdentity: { policyArns: { s3: POLICY } } };
  const stacks = {
    cluster: { eksClusters: { prod: { ...CLUSTER, ...cluster } }, ...pools },
    app: { eksConnection: { name: 'prod' }, workloads: { api } },
  };
  write(join(root, 'evenkeel.yaml'), stringify({ version: 1, stacks }));
  for (const command of ['pin', 'synth']) await run([process.execPath, EVENKEEL, command], { cwd: root, env });
  await stack('cluster').init();
  return stack('cluster');
}

beforeAll(async () => {
  front = await startFront({ endpoint: { url: 'https://127.0.0.1:1', certificate: '' } });
  [root, env] = [scratch('plans'), { ...front.env, ...withoutChecksums() }];
  await (await configure({})).apply();
});
afterAll(() => front.stop());

test('a cluster with more add-ons leaves an empty plan', async () => {
  expect(await stack('cluster').changes()).toEqual([]);
});

test('another key fails the plan, where it would destroy the key that the cluster uses', async () => {
  const tf = await configure({ encryption: 'arn:aws:kms:us-east-1:123456789012:key/other' });
  await expect(tf.plan()).rejects.toThrow(/Instance cannot be destroyed[^]*aws_kms_key\.prod/);
});

test('fewer zones fail the plan', async () => {
  const tf = await configure({ vpc: { zones: ZONES.slice(1), natGateways: 'one' } });
  await expect(tf.plan()).rejects.toThrow(/fewer zones than the running cluster/);
});

test("a workload's Pod Identity is made", async () => {
  const app = stack('app');
  await app.init();
  await app.apply(['-target=aws_eks_pod_identity_association.api_identity']);
  expect(await app.run(['state', 'list'])).toMatch(
    /aws_eks_pod_identity_association[^]*aws_iam_role_policy_attachment/,
  );
});

test("all that a cluster can run fits the providers' schemas", async () => {
  const all = ['karpenter', 'loadBalancerController', 'drainSpotNodes', 'nvidiaDevicePlugin', 'autoscaler'];
  const tf = await configure(Object.fromEntries(all.map((name) => [name, true])), {
    blueGreenWorkers: { gpu: { cluster: 'prod', maxSize: 2, spot: true, nvidia: true } },
    karpenterWorkers: { apps: { cluster: 'prod' } },
  });
  expect(await tf.run(['validate', '-no-color'])).toContain('Success');
});
