import { z } from 'zod';
import { orToken } from '../../cdk/props';
import { CONTROL_PLANE_POOL } from '../../contracts/linode';
import { DEFAULT_VERSION } from '../../contracts/linode-addons';
import { cutoverProps } from '../cluster/cutover-props';
import { overlap, SHARED_RANGE } from './ranges';

export const NAME_PATTERN = '^[a-z](-?[a-z0-9])+$';
export const NAME_LIMIT = 24;
const NAME_RULE = 'expected lower-case letters, digits and single hyphens, starting with a letter';
const DEFAULT_TYPE = 'g6-standard-2';

const label = (limit: number) => z.string().regex(new RegExp(NAME_PATTERN), NAME_RULE).max(limit);
const slug = (example: string) =>
  orToken(z.string().regex(/^[a-z0-9][a-z0-9-]*$/, `expected an id such as ${example}`));
const image = z
  .string()
  .regex(/^(linode\/(ubuntu|debian)[\w.-]+|private\/\d+)$/, 'expected an Ubuntu, Debian or private image');
const range = z
  .string()
  .refine(
    (text) => z.union([z.cidrv4(), z.cidrv6()]).safeParse(text).success,
    'expected a range, such as 203.0.113.7/32',
  );
const ranges = z.array(orToken(range)).max(255);
const labelKey = z
  .string()
  .regex(/^([a-z0-9][a-z0-9.-]*\/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/, 'expected a label key');
const labelValue = z.string().regex(/^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/, 'expected a label value');
const ownLabelKey = labelKey.refine(
  (key) =>
    !/^(evenkeel|(.*\.)?(kubernetes|k8s)\.io)\//.test(key) || /^(.*\.)?(node|kubelet)\.kubernetes\.io\//.test(key),
  'a kubelet may not give itself this label, or evenkeel sets it',
);

const pool = z.strictObject({
  count: orToken(z.int().min(0).max(100)).default(3).describe('Workers. Lowering it drains first. Default: 3.'),
  type: slug(DEFAULT_TYPE).default(DEFAULT_TYPE).describe(`Replaces the pool's nodes. Default: ${DEFAULT_TYPE}.`),
  image: image.optional().describe("Replaces the pool's nodes. Default: the cluster's."),
  labels: z
    .record(ownLabelKey, labelValue)
    .default({})
    .describe("Node labels. Replaces the pool's nodes. Default: none."),
  taints: z
    .array(
      z.strictObject({
        key: labelKey,
        value: labelValue.optional(),
        effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
      }),
    )
    .default([])
    .describe("Node taints. Replaces the pool's nodes. Default: none."),
});

const chartSettings = z.strictObject({
  version: z.string().min(1).optional().describe("The chart's version. Default: the pinned one."),
  values: z.record(z.string(), z.unknown()).optional().describe("Helm values, laid over evenkeel's. Default: none."),
});
const addon = (what: string) =>
  z.union([z.boolean(), chartSettings]).default(true).describe(`${what} false leaves it out. Default: installed.`);

const addons = z.strictObject({
  calico: addon('The pod network.'),
  cloudController: addon('NodeBalancers for Services. Adding or removing it replaces every node.'),
  csi: addon('Block Storage, as the default StorageClass.'),
  externalDns: chartSettings
    .extend({ domains: z.array(orToken(z.hostname())).min(1).describe('The Linode domains that it may edit.') })
    .optional()
    .describe('DNS records for Services and Ingresses. Default: not installed.'),
  metricsServer: addon('Metrics for kubectl top and autoscalers.'),
  headlamp: addon('A dashboard, reached by port-forward, with no rights of its own.'),
  kured: addon('Reboots after updates, one drained node at a time.'),
});

const network = z
  .strictObject({
    vpcCidr: z.cidrv4().default('10.0.0.0/22').describe("The nodes' range. Default: 10.0.0.0/22."),
    podCidr: z.cidrv4().default('10.244.0.0/16').describe("The pods' range. Default: 10.244.0.0/16."),
    serviceCidr: z.cidrv4().default('10.96.0.0/12').describe("The Services' range. Default: 10.96.0.0/12."),
  })
  .superRefine((given, context) => {
    const taken: [string, string][] = [["Linode's shared private range", SHARED_RANGE]];
    for (const [key, range] of Object.entries(given)) {
      for (const [name, other] of taken.filter(([, other]) => overlap(range, other))) {
        context.addIssue({ code: 'custom', path: [key], message: `${range} overlaps ${name}, ${other}` });
      }
      taken.push([key, range]);
    }
  });

const firewallRule = z.strictObject({
  protocol: z.enum(['TCP', 'UDP']).default('TCP').describe('Default: TCP.'),
  ports: z
    .string()
    .regex(/^[1-9]\d{0,4}(-[1-9]\d{0,4})?$/, 'expected a port or a range, such as "9100" or "8000-8080"')
    .refine((ports) => {
      const [first = 0, last = first] = ports.split('-').map(Number);
      return !(first > last || last > 65535);
    }, 'expected ports up to 65535, the lower first')
    .describe('A port or a range.'),
  from: ranges.min(1).optional().describe("Default: the cluster's own nodes."),
});

const backups = z.strictObject({
  intervalMinutes: z.int().min(1).default(360).describe('Time between snapshots. Default: 360.'),
  keep: z.int().min(1).max(400).default(28).describe('How many snapshots are kept. Default: 28.'),
  region: slug('us-ord')
    .optional()
    .describe("The bucket's region. Changing it deletes the snapshots. Default: the cluster's."),
});

export const linodeClusterProps = z.strictObject({
  name: orToken(label(NAME_LIMIT))
    .optional()
    .describe("Starts every label. Fixed once applied. Default: the construct's id."),
  perWorkspace: z.boolean().default(false).describe("Adds the Terraform workspace's name to the name. Default: false."),
  region: slug('us-ord').default('us-ord').describe('Needs VPCs and Metadata. Fixed once applied. Default: us-ord.'),
  version: z
    .string()
    .regex(/^1\.(3[3-9]|[4-9]\d)\.\d+$/, `expected a patch version from 1.33.0 on, such as "${DEFAULT_VERSION}"`)
    .optional()
    .describe(
      `Kubernetes; a higher pin wins. Raising it replaces every node. Default: the pin, else ${DEFAULT_VERSION}.`,
    ),
  image: image
    .default('linode/ubuntu24.04')
    .describe('Needs cloud-init, and for backups curl 7.88. Replaces every node. Default: linode/ubuntu24.04.'),
  controlPlane: z
    .strictObject({
      count: orToken(z.literal([1, 3]))
        .default(3)
        .describe('1 or 3. Default: 3.'),
      type: slug(DEFAULT_TYPE)
        .default(DEFAULT_TYPE)
        .describe(`Replaces them, one at a time. Default: ${DEFAULT_TYPE}.`),
    })
    .prefault({})
    .describe('The nodes that run etcd and the API server.'),
  pools: z
    .record(
      label(12).refine((name) => name !== CONTROL_PLANE_POOL, 'this name is taken by the control plane'),
      pool,
    )
    .refine((pools) => Object.keys(pools).length > 0, 'expected at least one pool')
    .prefault({ main: {} })
    .describe('Worker pools by name. Default: one, called main.'),
  network: network.prefault({}).describe('Address ranges. Fixed once applied.'),
  apiAllowList: ranges
    .min(1)
    .default(['0.0.0.0/0', '::/0'])
    .describe('Who may reach the API server, besides the nodes. Default: anyone.'),
  sshAllowList: ranges.default([]).describe('Who may reach port 22. Default: nobody.'),
  sshKeys: z
    .array(
      orToken(
        z
          .string()
          .trim()
          .regex(/^(ssh|ecdsa|sk)-\S+ [\w+/=]+( .*)?$/, 'expected one public key, as in a .pub file'),
      ),
    )
    .default([])
    .describe("root's public keys. Running nodes take a change within seconds. Default: none."),
  firewallRules: z.array(firewallRule).max(15).default([]).describe('More ports to open on every node. Default: none.'),
  setup: z
    .string()
    // Terraform's JSON leaves these as they are, and cloud-init's YAML parser refuses or changes them.
    .refine(
      (text) => !/[\x7f-\x9f\uFFFE\uFFFF]/.test(text),
      "has a control character: write it as an escape, such as $'\\x7f'",
    )
    .default('')
    .describe('Bash that each node runs before it joins. Replaces every node. Default: none.'),
  osUpdates: z.boolean().default(true).describe('Unattended security updates. Replaces every node. Default: true.'),
  backups: z
    .union([z.literal(false), backups])
    .prefault({})
    .describe('Encrypted etcd snapshots in Object Storage. false deletes them. Default: on.'),
  addons: addons.prefault({}).describe('What Helm installs.'),
  connectStack: z
    .boolean()
    .default(true)
    .describe("Sends the stack's workloads and charts here, unless it already has a cluster. Default: true."),
  cutover: cutoverProps.default({}).describe('How pods move off nodes that go. Replaces nothing.'),
});

export type LinodeClusterProps = z.input<typeof linodeClusterProps>;
export type Settings = z.output<typeof linodeClusterProps>;
