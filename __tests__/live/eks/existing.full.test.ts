import { join } from 'node:path';
import { eksLab } from '../../lab/eks';
import { trafficImages } from '../../lab/traffic';
import { OWNER } from '../../lab/movers';
import { scratch, write } from '../../lab/process';
import { terraform } from '../../lab/terraform';
import {
  killApplyAt,
  killedAndFinished,
  losesNothing,
  reviewed,
  startTraffic,
  startWorkloads,
  stopTraffic,
  synth,
} from './scenario';

let lab, subnetIds, plain, nodeRoleArn;

const plainTerraform = (version, nodeGroup) => `
resource "aws_iam_role" "all" {
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
}
resource "aws_eks_cluster" "prod" {
  name     = "prod"
  version  = "${version}"
  role_arn = aws_iam_role.all.arn
  vpc_config { subnet_ids = ${JSON.stringify(subnetIds)} }
  access_config { authentication_mode = "API" }
}
resource "aws_eks_addon" "all" {
  for_each      = toset(["coredns", "kube-proxy", "vpc-cni"])
  cluster_name  = aws_eks_cluster.prod.name
  addon_name    = each.key
  addon_version = "v${version}.0-eksbuild.2"
}
resource "aws_eks_node_group" "old" {
  count           = ${Number(nodeGroup)}
  cluster_name    = aws_eks_cluster.prod.name
  node_group_name = "old"
  node_role_arn   = aws_iam_role.all.arn
  subnet_ids      = ${JSON.stringify(subnetIds)}
  labels          = { "${OWNER}" = "${lab.space.name}" }
  taint {
    key    = "${OWNER}"
    value  = "${lab.space.name}"
    effect = "NO_SCHEDULE"
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 3
  }
}
output "role" { value = aws_iam_role.all.arn }
`;
const declare = (version, nodeGroup) => write(join(plain.folder, 'main.tf'), plainTerraform(version, nodeGroup));

async function configure(placement) {
  const prod = { version: '1.34', upgradeControlPlane: true, subnetIds, nodeRoleArn, cutover: { drainSeconds: 3 } };
  const main = { cluster: 'prod', managed: true, maxSize: 3, takeOver: { nodeGroups: ['old'] }, ...placement };
  lab.configure({ cluster: { existingEksClusters: { prod }, blueGreenWorkers: { main } } });
  await lab.evenkeel('pin');
  await synth(lab);
}

beforeAll(async () => {
  lab = await eksLab('1.33', await trafficImages());
  subnetIds = await lab.defaultSubnets();
  plain = terraform(scratch('plain'), { env: lab.env });
  declare('1.33', true);
  await plain.init();
  await plain.apply();
  nodeRoleArn = await plain.run(['output', '-raw', 'role']);
  await startWorkloads(lab);
  await startTraffic(lab);
});
afterAll(() => lab.stop());

test('preflight alone gives one report of all that is in the way, and changes nothing', async () => {
  await lab.space.apply(lab.space.pod('bare'));
  lab.state.insights = [{ name: 'Kubelet version skew', insightStatus: { status: 'UNKNOWN', reason: 'No data.' } }];
  lab.state.calls.length = 0;
  const { code, output } = await lab.tryEvenkeel('preflight', 'prod');
  expect(output).toContain('In the way of cluster prod, from 1.33 to 1.34');
  expect(output).toContain('coredns is at v1.33.0-eksbuild.2, which does not work with 1.34. Raise it to v1.34.0');
  expect(output).toMatch(/bare has no controller[^]*Also worth knowing[^]*is unknown[^]*support for 1.33 ends/);
  expect([code, lab.state.calls, await lab.space.leftovers()]).toEqual([2, [], []]);
  await lab.space.kubectl(['delete', 'pod', 'bare', '--force']);
});

test('a pool that the pods could not run on is refused before the control plane changes', async () => {
  await configure({});
  const { output } = await lab.tf.tryApply();
  expect(output).toMatch(/lacks the label lab.test\/owner=\S+ by which Deployment \S+slow chooses its nodes/);
  expect(output).toContain('Set imdsHopLimit: 2');
  expect([output.includes('lacks the taint lab.test/owner'), lab.state.calls]).toEqual([true, []]);
});

test('a cluster that plain Terraform made goes from 1.33 to 1.34, through two kills', async () => {
  await configure({ ...lab.placement, imdsHopLimit: 2 });
  expect(await reviewed(lab)).toContain('Cluster prod and its add-ons are raised to their pins (1.34)');
  await losesNothing(lab, 'an existing cluster, 1.33 to 1.34', async () => {
    await killApplyAt(lab, /EKS is updating cluster prod/);
    await killedAndFinished(lab);
  });
  expect(lab.state.calls).toEqual([
    'control plane 1.34',
    ...['kube-proxy', 'vpc-cni'].map(() => expect.stringMatching(/^add-on (kube-proxy|vpc-cni)/)),
    'add-on coredns',
    'node group made',
  ]);
  expect(await lab.nodes()).toEqual(['blue v1.34.3']);
  expect((await lab.tryEvenkeel('preflight', 'prod', '--to', '1.34')).code).toBe(0);
});

test('the other configuration sees drift, which the new versions and dropping its group settle', async () => {
  await stopTraffic(lab);
  expect((await plain.changes()).map((change) => change.replace(/\[.*/, ''))).toEqual([
    ...Array(3).fill('update aws_eks_addon.all'),
    'update aws_eks_cluster.prod',
    'update aws_eks_node_group.old',
  ]);
  declare('1.34', false);
  expect(await plain.changes()).toEqual(['delete aws_eks_node_group.old[0]']);
  await losesNothing(lab, 'deleting the old group', () => plain.apply());
});
