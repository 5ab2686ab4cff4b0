import { Token } from 'cdktf';
import { refuse } from '../core/errors';
import type { JsonObject } from '../core/json';
import { interpolate } from '../core/template';
import { userJson, userText } from '../workloads/text';
import type { LaunchProps } from './workers-props';

export type Launch = LaunchProps & Required<Pick<LaunchProps, 'os' | 'architecture' | 'instanceTypes'>>;

/** Terraform expressions for what a node needs to join. */
export interface JoinDetails {
  readonly name: string;
  readonly endpoint: string;
  /** In base64, as EKS gives it. */
  readonly certificate: string;
  readonly serviceCidr: string;
}

const GRAVITON = /^(a1|[a-z]+\d+g[a-z-]*)\./;
const BOUNDARY = 'evenkeel-boundary';

export function withDefaults(where: string, props: LaunchProps): Launch {
  const known = props.instanceTypes?.filter((type) => !Token.isUnresolved(type)) ?? [];
  const architectureOf = (type: string) => (GRAVITON.test(type) ? 'arm64' : 'x86_64');
  const architecture = props.architecture ?? architectureOf(known[0] ?? '');
  const misfit = known.find((type) => architectureOf(type) !== architecture);
  if (misfit) refuse(where, `instanceTypes: ${misfit} cannot boot an image for ${architecture}. Give it its own pool.`);
  const instanceTypes = props.instanceTypes ?? [architecture === 'arm64' ? 'm7g.large' : 'm6i.large'];
  return { ...props, os: props.os ?? 'al2023', architecture, instanceTypes };
}

/** What the lock file's resolver looks up. */
export function imageKind({ ami, os, architecture, nvidia }: Launch): string {
  return ami ? 'custom' : [os, architecture, nvidia ? 'nvidia' : 'standard'].join('/');
}

export function disks({ os, disk = {} }: Launch): JsonObject[] {
  const encrypted = { encrypted: true, kms_key_id: userJson(disk.kmsKeyArn), delete_on_termination: true };
  const data = {
    ...encrypted,
    volume_size: disk.sizeGiB ?? 50,
    volume_type: disk.type ?? 'gp3',
    iops: disk.iops,
    throughput: disk.throughputMiBps,
  };
  if (os === 'al2023') return [{ device_name: '/dev/xvda', ebs: data }];
  return [
    { device_name: '/dev/xvda', ebs: { ...encrypted, volume_type: 'gp3' } },
    { device_name: '/dev/xvdb', ebs: data },
  ];
}

/** A Terraform template. `labels` are templates already. Names and values are validated, so none needs quoting. */
export function userData(launch: Launch, cluster: JoinDetails, labels: Readonly<Record<string, string>>): string {
  const lines = launch.os === 'al2023' ? nodeadm(launch, cluster, labels) : bottlerocket(launch, cluster, labels);
  return `${lines.join('\n')}\n`;
}

function nodeadm({ taints = [], maxPods, userData }: Launch, cluster: JoinDetails, labels: object): string[] {
  const taintList = taints.map(({ key, value, effect }) => `${key}${value ? `=${userText(value)}` : ''}:${effect}`);
  const labelList = Object.entries(labels).map((label) => label.join('='));
  return [
    'MIME-Version: 1.0',
    `Content-Type: multipart/mixed; boundary="${BOUNDARY}"`,
    '',
    `--${BOUNDARY}`,
    'Content-Type: application/node.eks.aws',
    '',
    'apiVersion: node.eks.aws/v1alpha1',
    'kind: NodeConfig',
    'spec:',
    '  cluster:',
    `    name: ${quoted(cluster.name)}`,
    `    apiServerEndpoint: ${quoted(cluster.endpoint)}`,
    `    certificateAuthority: ${quoted(cluster.certificate)}`,
    `    cidr: ${quoted(cluster.serviceCidr)}`,
    '  kubelet:',
    ...(maxPods === undefined ? [] : ['    config:', `      maxPods: ${Token.asString(maxPods)}`]),
    '    flags:',
    `      - "--node-labels=${labelList.join(',')}"`,
    ...(taints.length > 0 ? [`      - "--register-with-taints=${taintList.join(',')}"`] : []),
    ...(userData ? [`--${BOUNDARY}`, 'Content-Type: text/x-shellscript; charset="utf-8"', '', userText(userData)] : []),
    `--${BOUNDARY}--`,
  ];
}

function bottlerocket({ taints = [], maxPods, userData }: Launch, cluster: JoinDetails, labels: object): string[] {
  const taintLines = [...new Set(taints.map(({ key }) => key))].map((name) => {
    const own = taints.filter(({ key }) => key === name);
    return `"${name}" = [${own.map(({ value = '', effect }) => `"${userText(value)}:${effect}"`).join(', ')}]`;
  });
  return [
    '[settings.kubernetes]',
    `cluster-name = ${quoted(cluster.name)}`,
    `api-server = ${quoted(cluster.endpoint)}`,
    `cluster-certificate = ${quoted(cluster.certificate)}`,
    `cluster-dns-ip = ${quoted(`cidrhost(${cluster.serviceCidr}, 10)`)}`,
    ...(maxPods === undefined ? [] : [`max-pods = ${Token.asString(maxPods)}`]),
    '[settings.kubernetes.node-labels]',
    ...Object.entries(labels).map(([key, value]) => `"${key}" = "${value}"`),
    ...(taints.length > 0 ? ['[settings.kubernetes.node-taints]', ...taintLines] : []),
    ...(userData ? [userText(userData)] : []),
  ];
}

function quoted(expression: string): string {
  return interpolate(`jsonencode(${expression})`);
}
