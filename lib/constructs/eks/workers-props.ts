import { Token } from 'cdktf';
import { z } from 'zod';
import { orToken } from '../../cdk/props';
import { text, texts } from './aws-props';
import { tags } from './cluster-props';

const NAME = '[A-Za-z0-9]([-\\w.]{0,61}[A-Za-z0-9])?';
const key = z.string().regex(RegExp(`^([a-z0-9][-a-z0-9.]{0,252}/)?${NAME}$`), 'expected a Kubernetes label key');
const value = orToken(z.string().regex(RegExp(`^(${NAME})?$`), 'expected a Kubernetes label value'));

/** A kubelet that is given any other label under these domains refuses to start. */
const isReserved = (label: string) =>
  label.startsWith('evenkeel/') ||
  (/(^|\.)(kubernetes|k8s)\.io\//.test(label) && !/(^|\.)(node|kubelet)\.kubernetes\.io\//.test(label));

const replacing = (what: string) => `${what} Changing it replaces nodes.`;

/** What a node is launched with. A pool sets it for both colours, and each colour can differ. */
const launchProps = z
  .strictObject({
    os: z.enum(['al2023', 'bottlerocket']).describe(replacing('Default: al2023.')),
    architecture: z.enum(['x86_64', 'arm64']).describe(replacing('Default: that of the instance types.')),
    nvidia: z.boolean().describe(replacing("Use the image with NVIDIA's drivers. Default: false.")),
    ami: text.describe(replacing('An image of your own, which boots as `os` does. Default: the pinned one.')),
    instanceTypes: z
      .array(text)
      .min(1)
      .max(40)
      .describe(replacing('In order of preference, and best of one size. Default: m6i.large, or m7g.large on arm64.')),
    spot: z.boolean().describe(replacing('Default: false.')),
    subnetIds: orToken(z.array(text).min(1)).describe(replacing("Default: the cluster's.")),
    securityGroupIds: texts.describe(replacing("Groups besides the cluster's. Default: none.")),
    labels: z
      .record(key, value)
      .superRefine((labels, context) => {
        const message = 'a node may not give itself this label. Use a domain of your own, or node.kubernetes.io.';
        for (const label of Object.keys(labels).filter(isReserved)) {
          context.addIssue({ code: 'custom', path: [label], message });
        }
      })
      .describe(replacing('Default: none.')),
    taints: z
      .array(
        z.strictObject({
          key,
          value: value.optional(),
          effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
        }),
      )
      .describe(replacing('Default: none.')),
    disk: z
      .strictObject({
        sizeGiB: orToken(z.int().min(20)),
        type: z.enum(['gp3', 'gp2', 'io1', 'io2']),
        iops: orToken(z.int().min(100)),
        throughputMiBps: orToken(z.int().min(125)),
        kmsKeyArn: text,
      })
      .partial()
      .refine(({ type, iops }) => !(type === 'gp2' && iops), { path: ['iops'], error: 'a gp2 disk takes none' })
      .refine(({ type = 'gp3', throughputMiBps }) => type === 'gp3' || !throughputMiBps, {
        path: ['throughputMiBps'],
        error: 'only a gp3 disk takes it',
      })
      .describe(replacing('The disk for images and pods, always encrypted. Default: 50 GiB of gp3.')),
    imdsHopLimit: orToken(z.int().min(1).max(64)).describe(
      replacing("IMDSv2 is required. 2 lets pods use the node's role. Default: 1."),
    ),
    detailedMonitoring: orToken(z.boolean()).describe(replacing('Default: false.')),
    maxPods: orToken(z.int().min(1)).describe(replacing("Default: by the instance's network interfaces.")),
    userData: text
      .refine((script) => !script.includes('/etc/eks/bootstrap.sh'), {
        error: "bootstrap.sh is Amazon Linux 2's, and is not on these images. Use labels, taints and maxPods.",
      })
      .refine((script) => Buffer.byteLength(script) <= 12_000, 'is over 12,000 bytes, and EC2 takes 16 KB in all')
      .describe(replacing('A shell script on al2023, or more TOML tables on bottlerocket. Default: none.')),
  })
  .partial();

const size = orToken(z.int().min(0));

/** All but `cluster`, which is a construct in TypeScript and a name in evenkeel.yaml. */
export const poolProps = launchProps
  .extend({
    minSize: size.default(1).describe('Default: 1.'),
    maxSize: orToken(z.int().min(1)).describe('Lowering it below the live size drains the surplus.'),
    initialSize: size
      .optional()
      .describe('The size at creation. Later colours start at the live size. Default: minSize.'),
    trialSize: orToken(z.int().min(1))
      .default(1)
      .describe('The size of a colour that is held up to be tried. Default: 1.'),
    autoscale: z.boolean().default(true).describe('Tag the groups for cluster-autoscaler. Default: true.'),
    scaleInProtection: orToken(z.boolean())
      .default(true)
      .describe('Keep Auto Scaling from ending a node that nobody has drained. Default: true.'),
    groupMetrics: z.boolean().default(true).describe("Send the groups' sizes to CloudWatch. Default: true."),
    targetGroupArns: texts.optional().describe('Target groups that every node joins. Default: none.'),
    tags: tags.default({}).describe("Tags besides the cluster's. Default: none. Only new nodes get a change."),
    takeOver: z
      .strictObject({
        autoScalingGroups: texts.optional().describe('Self-managed groups, by name.'),
        nodeGroups: texts.optional().describe('EKS managed node groups, by name.'),
      })
      .default({})
      .describe('Groups to move all pods from, and to leave empty. Default: none.'),
    blue: launchProps.optional().describe('Settings for the blue colour alone.'),
    green: launchProps.optional().describe('Settings for the green colour alone.'),
  })
  .superRefine(({ minSize, maxSize, initialSize }, context) => {
    const ordered = (low?: number, high?: number) =>
      low === undefined || high === undefined || Token.isUnresolved(low) || Token.isUnresolved(high) || low <= high;
    const complain = (path: string, message: string) => context.addIssue({ code: 'custom', path: [path], message });
    if (!ordered(minSize, maxSize)) complain('minSize', `${minSize} is above maxSize, ${maxSize}`);
    else if (!ordered(minSize, initialSize) || !ordered(initialSize, maxSize)) {
      complain('initialSize', `${initialSize} is not between minSize and maxSize`);
    }
  });

export type PoolProps = z.output<typeof poolProps>;
export type LaunchProps = z.output<typeof launchProps>;
export const LAUNCH_KEYS = launchProps.keyof().options;
