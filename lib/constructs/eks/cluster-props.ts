import { z } from 'zod';
import { orToken } from '../../cdk/props';
import { cutoverProps, workloadOverrides } from '../cluster/cutover-props';
import { awsProps, text, texts } from './aws-props';
import { vpcProps } from './network';

const overrides = workloadOverrides.extend({
  unreachableApi: z.boolean().optional().describe('Go on although preflight cannot reach the API. Default: false.'),
  karpenter: texts.optional().describe('Karpenter NodePools that may replace their own nodes. Default: none.'),
  removedApis: texts
    .optional()
    .describe('Removed APIs that may still be in use, as preflight names them. Default: none.'),
  insights: texts.optional().describe('EKS upgrade insights that may be failing, by name. Default: none.'),
});

export const tags = z.record(z.string(), orToken(z.string()));

const version = z
  .string('expected a version in quotes, such as "1.34"')
  .regex(/^1\.\d+$/, 'expected a minor version, such as "1.34"')
  .optional();

const shared = {
  name: orToken(z.string().regex(/^[0-9A-Za-z][\w-]{0,99}$/, 'expected up to 100 letters, digits, - and _'))
    .optional()
    .describe("The cluster's name in AWS. Default: the construct's id. Changing it replaces everything."),
  ...awsProps,
  tags: tags.default({}).describe('Tags for all that is made. Default: none. Changing them replaces no node.'),
  nodePolicyArns: z
    .record(z.string().regex(/^[\w-]+$/), text)
    .default({})
    .describe('More policies for the node role that is made here, by a name of your choice. Default: none.'),
  cutover: cutoverProps
    .extend({ allow: overrides.optional().describe('Overrides for what preflight refuses. Default: none.') })
    .default({})
    .describe('How pods move between nodes. Changing it replaces nothing.'),
};

export const ADDONS = ['vpc-cni', 'kube-proxy', 'coredns', 'aws-ebs-csi-driver'] as const;
const LOG_TYPES = ['api', 'audit', 'authenticator', 'controllerManager', 'scheduler'] as const;

export const autoscalerProps = z.strictObject({
  image: text
    .optional()
    .describe("Default: registry.k8s.io's, for the cluster's minor version. Changing it restarts it."),
  args: z.array(text).default([]).describe('More flags. Default: none. Changing them restarts it.'),
  nodeSelector: tags.optional().describe('Where it runs. Default: anywhere. Changing it restarts it.'),
  tolerations: z.array(text).default([]).describe('Keys of taints that it tolerates. Default: none.'),
});

export const eksClusterProps = z
  .strictObject({
    ...shared,
    version: version.describe(
      "The least Kubernetes version; the lock file holds the one in use. Default: EKS's at the first pin.",
    ),
    subnetIds: orToken(z.array(text).min(2))
      .optional()
      .describe('Subnets in at least two zones, for the control plane and by default the nodes. Default: a new VPC.'),
    vpc: vpcProps.optional().describe('The VPC to make, if no subnets are given.'),
    serviceCidr: orToken(z.cidrv4())
      .optional()
      .describe('The addresses of Services. Default: chosen by EKS. Changing it replaces the cluster.'),
    admins: z
      .record(z.string().regex(/^[\w-]+$/), text)
      .default({})
      .describe('The ARNs of IAM roles or users that administer the cluster, by a name of your choice. Default: none.'),
    creatorIsAdmin: z
      .boolean()
      .default(true)
      .describe('Whoever creates the cluster administers it, and must not be in admins too. Default: true. Read once.'),
    endpoint: z
      .strictObject({
        public: orToken(z.boolean()).default(true).describe('Whether the API is on the internet too. Default: true.'),
        allowedCidrs: orToken(z.array(orToken(z.cidrv4())).min(1))
          .optional()
          .describe('Who may reach the public endpoint. Default: anyone.'),
        privateCidrs: orToken(z.array(orToken(z.cidrv4())).min(1))
          .optional()
          .describe('Who may reach the private endpoint, besides the nodes. Default: nobody.'),
      })
      .prefault({})
      .describe('Who can reach the API. The private endpoint is always on. Changing it replaces nothing.'),
    encryption: z
      .union([z.boolean(), text])
      .default(false)
      .describe(
        "A KMS key's ARN, or true to make a key. Default: a key of AWS's. Taking it away replaces the cluster.",
      ),
    logs: z
      .array(z.enum(LOG_TYPES))
      .default(['api', 'audit', 'authenticator'])
      .describe('Control plane logs to keep. Default: api, audit and authenticator.'),
    logRetentionDays: orToken(z.int().min(0)).default(90).describe('Default: 90. 0 keeps them for ever.'),
    ebsCsi: z.boolean().default(false).describe('Install the EBS CSI driver. Default: false.'),
    addonValues: z
      .partialRecord(z.enum(ADDONS), z.record(z.string(), z.unknown()))
      .default({})
      .describe("Each add-on's configuration values. Default: none. Changing them restarts that add-on."),
    autoscaler: z
      .union([z.boolean(), autoscalerProps])
      .default(false)
      .describe('Run cluster-autoscaler. Default: false.'),
  })
  .refine(({ subnetIds, vpc }) => !(subnetIds && vpc), { path: ['vpc'], error: 'give subnetIds or vpc, not both' });

export const existingEksClusterProps = z.strictObject({
  ...shared,
  version: version.describe("The least Kubernetes version for the nodes. Default: the cluster's at the first pin."),
  subnetIds: orToken(z.array(text).min(1)).describe('Where nodes go, unless a pool says. Changing it replaces nodes.'),
  securityGroupIds: texts
    .optional()
    .describe("The groups that today's nodes are in. Default: the cluster's own group. Changing it replaces nodes."),
  nodeRoleArn: text
    .optional()
    .describe(
      'A role that may already join nodes. Default: a new one, with an access entry. Changing it replaces nodes.',
    ),
});

export type EksClusterProps = z.input<typeof eksClusterProps>;
export type ExistingEksClusterProps = z.input<typeof existingEksClusterProps>;
