import type { z } from 'zod';
import { userJson, userText } from '../../../cdk/text';
import { interpolate } from '../../../terraform/template';
import type { Json, JsonObject } from '../../../util/json';
import { role, trustServiceAccount } from '../aws/iam';
import type { ClusterCore } from '../cluster-core';
import type { autoscalerProps } from './addon-props';
import type { Installer } from './charts';

const NAME = 'cluster-autoscaler';
const NAMESPACE = 'kube-system';
const READ = ['get', 'list', 'watch'];

/** The resources that the autoscaler reads to simulate the scheduler, by API group. */
const WATCHED = {
  '': [
    'namespaces',
    'nodes',
    'persistentvolumeclaims',
    'persistentvolumes',
    'pods',
    'replicationcontrollers',
    'services',
  ],
  apps: ['daemonsets', 'replicasets', 'statefulsets'],
  batch: ['cronjobs', 'jobs'],
  policy: ['poddisruptionbudgets'],
  'resource.k8s.io': ['deviceclasses', 'resourceclaims', 'resourceslices'],
  'storage.k8s.io': ['csidrivers', 'csinodes', 'csistoragecapacities', 'storageclasses', 'volumeattachments'],
};

const DESCRIBE = [
  ...['AutoScalingGroups', 'AutoScalingInstances', 'LaunchConfigurations', 'ScalingActivities', 'Tags'].map(
    (what) => `autoscaling:Describe${what}`,
  ),
  ...['Images', 'InstanceTypes', 'LaunchTemplateVersions'].map((what) => `ec2:Describe${what}`),
  'ec2:GetInstanceTypesFromInstanceRequirements',
  'eks:DescribeNodegroup',
];

interface Setting {
  /** The Terraform address of the cluster's OpenID provider. */
  readonly oidc: string;
  readonly after: string;
  /** With its patch number. */
  readonly version: string;
}

/** Installs the autoscaler after the cutover. Until then a new cluster has no nodes, and an upgrade has it paused. */
export function addAutoscaler(
  installer: Installer,
  { blocks, aws, name: cluster, tags }: ClusterCore,
  setting: Setting,
  props: z.output<typeof autoscalerProps>,
): void {
  const { address, grants } = role(blocks, 'autoscaler', {
    trust: trustServiceAccount(setting.oidc, NAME),
    allows: [
      { Action: DESCRIBE, Resource: '*' },
      {
        Action: ['autoscaling:SetDesiredCapacity', 'autoscaling:TerminateInstanceInAutoScalingGroup'],
        Resource: '*',
        Condition: { StringEquals: { [`aws:ResourceTag/k8s.io/cluster-autoscaler/${cluster}`]: 'owned' } },
      },
    ],
    tags,
  });

  const made: string[] = [];
  const add = (kind: string, metadata: JsonObject, attributes: JsonObject = {}, after: readonly string[] = []) => {
    const body = { metadata: [{ name: NAME, labels: { app: NAME }, ...metadata }], ...attributes };
    const meta = { provider: installer.provider('kubernetes'), depends_on: [setting.after, ...after] };
    made.push(blocks.resource(`kubernetes_${kind}_v1`, 'autoscaler', { ...body, ...meta }));
  };
  const rule = (group: string, resources: string[], verbs: string[], resource_names?: string[]) => ({
    api_groups: [group],
    resources,
    verbs,
    resource_names,
  });
  const grant = (kind: string, type: string, metadata: JsonObject, rules: Json) => {
    add(type, metadata, { rule: rules });
    const role_ref = { api_group: 'rbac.authorization.k8s.io', kind, name: NAME };
    const subject = { kind: 'ServiceAccount', name: NAME, namespace: NAMESPACE };
    add(`${type}_binding`, metadata, { role_ref, subject }, made.slice(-1));
  };

  const local = { namespace: NAMESPACE };
  add('service_account', { ...local, annotations: { 'eks.amazonaws.com/role-arn': interpolate(`${address}.arn`) } });
  grant('ClusterRole', 'cluster_role', {}, [
    ...Object.entries(WATCHED).map(([group, resources]) => rule(group, resources, READ)),
    rule('', ['nodes', 'pods/status'], ['update']),
    rule('', ['pods/eviction'], ['create']),
    rule('', ['events'], ['create', 'patch']),
  ]);
  grant('Role', 'role', local, [
    rule('', ['configmaps'], ['create', ...READ]),
    rule('', ['configmaps'], ['update', 'delete'], [`${NAME}-status`]),
    rule('coordination.k8s.io', ['leases'], ['create']),
    rule('coordination.k8s.io', ['leases'], ['get', 'update'], [NAME]),
  ]);

  const container = {
    name: NAME,
    image: userJson(props.image) ?? `registry.k8s.io/autoscaling/${NAME}:v${setting.version}`,
    command: [
      `/${NAME}`,
      '--cloud-provider=aws',
      `--node-group-auto-discovery=asg:tag=k8s.io/${NAME}/enabled,k8s.io/${NAME}/${cluster}`,
      '--balance-similar-node-groups',
      ...props.args.map(userText),
    ],
    env: [{ name: 'AWS_REGION', value: interpolate(aws.region) }],
    resources: [{ requests: { cpu: '100m', memory: '600Mi' } }],
    security_context: [{ allow_privilege_escalation: false, read_only_root_filesystem: true }],
  };
  const pod = {
    service_account_name: NAME,
    priority_class_name: 'system-cluster-critical',
    node_selector: userJson(props.nodeSelector),
    toleration: props.tolerations.map((key) => ({ key: userText(key), operator: 'Exists' })),
    security_context: [{ run_as_non_root: true, run_as_user: 65534, fs_group: 65534 }],
    container: [container],
  };
  const template = [{ metadata: [{ labels: { app: NAME } }], spec: [pod] }];
  const spec = [{ replicas: 1, selector: [{ match_labels: { app: NAME } }], template }];
  add('deployment', local, { spec }, [...made, ...grants]);
}
