import { join } from 'node:path';
import { kubectl } from '../../lab/control-plane';
import { eksLab } from '../../lab/eks';
import { amiOf } from '../../lab/eks/catalogue';
import { describeGroup } from '../../lab/eks/instances';
import { all, one, query } from '../../lab/eks/query';
import { OWNER } from '../../lab/movers';
import { report, scratch, until, write } from '../../lab/process';
import { terraform } from '../../lab/terraform';

let lab, space, subnetIds, made;

/** A cluster as people have it today: aws-auth, a managed group, and a self-managed one behind a target group. */
const plainTerraform = () => `
locals {
  subnets = ${JSON.stringify(subnetIds)}
  trust   = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
}
resource "aws_iam_role" "all" { assume_role_policy = local.trust }
resource "aws_eks_cluster" "prod" {
  name     = "prod"
  version  = "1.33"
  role_arn = aws_iam_role.all.arn
  vpc_config { subnet_ids = local.subnets }
}
resource "aws_security_group" "nodes" { vpc_id = aws_eks_cluster.prod.vpc_config[0].vpc_id }
resource "aws_eks_node_group" "managed" {
  cluster_name    = aws_eks_cluster.prod.name
  node_group_name = "managed"
  node_role_arn   = aws_iam_role.all.arn
  subnet_ids      = local.subnets
  labels          = { "${OWNER}" = "${space.name}" }
  taint {
    key    = "${OWNER}"
    value  = "${space.name}"
    effect = "NO_SCHEDULE"
  }
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 3
  }
}
resource "aws_lb_target_group" "web" {
  vpc_id   = aws_security_group.nodes.vpc_id
  port     = 30080
  protocol = "HTTP"
}
resource "aws_launch_template" "legacy" {
  image_id      = "${amiOf('1.33', 1)}"
  instance_type = "m5.large"
  user_data = base64encode(join("\\n", ["apiVersion: node.eks.aws/v1alpha1", "spec: \${jsonencode({
    cluster = { name = "prod", cidr = "10.96.0.0/12", apiServerEndpoint = aws_eks_cluster.prod.endpoint, certificateAuthority = aws_eks_cluster.prod.certificate_authority[0].data }
    kubelet = { flags = ["--node-labels=${OWNER}=${space.name}", "--register-with-taints=${OWNER}=${space.name}:NoSchedule"] }
  })}"]))
}
resource "aws_autoscaling_group" "legacy" {
  name                      = "legacy"
  min_size                  = 1
  max_size                  = 3
  protect_from_scale_in     = true
  vpc_zone_identifier       = local.subnets
  target_group_arns         = [aws_lb_target_group.web.arn]
  wait_for_capacity_timeout = "0"
  launch_template { id = aws_launch_template.legacy.id }
}
output "made" { value = { role = aws_iam_role.all.arn, group = aws_security_group.nodes.id, targets = aws_lb_target_group.web.arn } }
`;

const configure = (pool = {}, cutover = {}) =>
  lab.configure({
    cluster: {
      existingEksClusters: {
        prod: {
          subnetIds,
          securityGroupIds: [made.group],
          nodeRoleArn: made.role,
          cutover: { drainSeconds: 3, deregisterSeconds: 2, ...cutover },
        },
      },
      blueGreenWorkers: {
        main: {
          cluster: 'prod',
          maxSize: 4,
          imdsHopLimit: 2,
          takeOver: { autoScalingGroups: ['legacy'], nodeGroups: ['managed'] },
          ...lab.placement,
          ...pool,
        },
      },
    },
  });

const targets = async () =>
  all(
    await query(lab.moto, 'elasticloadbalancing', 'DescribeTargetHealth', { TargetGroupArn: made.targets }),
    'TargetHealthDescriptions',
  )
    .flatMap((xml) => all(xml, 'member'))
    .filter((member) => one(member, 'State') === 'healthy')
    .map((member) => one(member, 'Id'))
    .sort();

beforeAll(async () => {
  ({ space } = lab = await eksLab('1.33'));
  subnetIds = await lab.defaultSubnets();
  const folder = scratch('plain');
  write(join(folder, 'main.tf'), plainTerraform());
  const plain = terraform(folder, { env: lab.env });
  await plain.init();
  await plain.apply();
  made = JSON.parse(await plain.run(['output', '-json', 'made']));
  await until('two nodes', async () => (await space.nodes()).length === 2);
  await kubectl(['wait', '--for=condition=Ready', 'nodes', `--selector=${OWNER}=${space.name}`]);
  await space.apply(space.web('slow', {}, { startSeconds: 3 }), space.web('pair', { replicas: 2 }));
  await space.settled();
  configure({}, { nodeTimeoutSeconds: 30 });
  await lab.evenkeel('pin');
  await lab.evenkeel('synth');
  await lab.tf.init();
});
afterAll(() => lab.stop());

test('a target group that the new nodes are not in stops the takeover, and keeps its old node', async () => {
  const before = await targets();
  const { result, errors } = await space.underLoad(['slow', 'pair'], () => lab.tf.tryApply());
  expect(result.output).toMatch(/Gave up.*stays in target group .* add it to the pool's targetGroupArns/);
  expect([errors, await targets(), await space.leftovers()]).toEqual([[], before, []]);
  expect(before).toEqual((await describeGroup(lab.moto, 'legacy')).ids);
});

test('groups made by plain Terraform are taken over with no failed request, and cannot refill', async () => {
  // Whatever an earlier attempt has moved goes back to the old nodes.
  const ours = `--selector=${OWNER}=${space.name},evenkeel/pool`;
  await kubectl(['cordon', ours]);
  await space.kubectl(['delete', 'pods', '--all']);
  await space.settled();
  await kubectl(['uncordon', ours]);

  configure({ targetGroupArns: [made.targets] });
  await lab.evenkeel('synth');
  const load = await space.underLoad(['slow', 'pair'], () => lab.tf.apply());
  report(`takeover: ${load.failed} of ${load.ok} failed`);
  expect(load.errors).toEqual([]);
  expect(load.result).toMatch(/slow has 0 of 1 pods[^]*Evicted pod slow/);
  expect(load.result).toMatch(/is leaving target group/);
  expect(await lab.nodes()).toEqual(['blue v1.33.4', 'blue v1.33.4']);
  expect(await describeGroup(lab.moto, 'legacy')).toMatchObject({ max: 0, ids: [], suspended: [] });
  expect(await describeGroup(lab.moto, 'eks-managed')).toMatchObject({
    min: 0,
    desired: 0,
    ids: [],
    suspended: [],
  });
  expect(await targets()).toEqual((await describeGroup(lab.moto, 'prod-main-blue')).ids.sort());
  expect([await space.leftovers(), await lab.tf.changes()]).toEqual([[], []]);
});

test('nodes newer than a control plane that is not ours are refused at plan', async () => {
  await lab.evenkeel('upgrade', '--to', '1.34');
  await lab.evenkeel('synth');
  await expect(lab.tf.plan()).rejects.toThrow(/pinned to 1.34 and the control plane runs 1.33/);
});
