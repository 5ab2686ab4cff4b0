import { interpolate } from '../../../terraform/template';
import type { JsonObject } from '../../../util/json';
import { actions, role, trustServiceAccount } from '../aws/iam';
import type { ClusterCore } from '../cluster-core';
import type { Installer } from './charts';

const NAME = 'aws-load-balancer-controller';
const OPT_IN_LABEL = 'elbv2.k8s.aws/pod-readiness-gate-inject';

/** Installs the controller, and gives the last of its addresses. `cluster` and `oidc` are addresses too. */
export function installLoadBalancerController(core: ClusterCore, installer: Installer, cluster: string, oidc: string) {
  const { blocks, aws, name, tags } = core;
  const { address, grants } = role(blocks, 'load_balancer', {
    trust: trustServiceAccount(oidc, NAME),
    allows: permissions(core),
    tags,
  });
  const values = {
    clusterName: name,
    // Pods cannot reach the instance metadata, where the controller would look these up.
    region: interpolate(aws.region),
    vpcId: interpolate(`${cluster}.vpc_config[0].vpc_id`),
    serviceAccount: { name: NAME, annotations: { 'eks.amazonaws.com/role-arn': interpolate(`${address}.arn`) } },
    // With a new certificate at each upgrade, the webhooks would refuse the pods that still have the old one.
    keepTLSSecret: true,
    podDisruptionBudget: { maxUnavailable: 1 },
  };
  return readinessGates(core, installer, installer.release(NAME, values, grants));
}

/**
 * Calls the controller's webhook for readiness gates in the namespaces that have not opted in or out by its label.
 * The chart's own setting for that also widens a second webhook, which refuses every pod while the controller is down.
 */
function readinessGates({ blocks }: ClusterCore, installer: Installer, release: string): string {
  const provider = installer.provider('kubernetes');
  const type = 'kubernetes_mutating_webhook_configuration_v1';
  const metadata = [{ name: 'aws-load-balancer-webhook' }];
  const theirs = blocks.data(type, 'load_balancer', { metadata }, undefined, { provider, depends_on: [release] });
  const match_expressions = [
    { key: OPT_IN_LABEL, operator: 'DoesNotExist' },
    { key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: ['kube-system'] },
  ];
  const webhook = {
    name: 'readiness-gates.elbv2.k8s.aws',
    admission_review_versions: ['v1'],
    side_effects: 'None',
    failure_policy: 'Ignore',
    client_config: {
      ca_bundle: interpolate(`${theirs}.webhook[0].client_config[0].ca_bundle`),
      service: { name: 'aws-load-balancer-webhook-service', namespace: 'kube-system', path: '/mutate-v1-pod' },
    },
    namespace_selector: { match_expressions },
    rule: [{ api_groups: [''], api_versions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
  };
  return blocks.resource(type, 'readiness_gates', {
    provider,
    metadata: [{ name: 'evenkeel-readiness-gates' }],
    webhook: [webhook],
  });
}

/** The controller may change or delete only the balancers and security groups that carry its tag. */
function permissions({ aws }: ClusterCore): JsonObject[] {
  const elb = (names: string) => actions('elasticloadbalancing', names);
  const tagged = (tags: 'RequestTag' | 'ResourceTag') => ({ Null: { [`aws:${tags}/elbv2.k8s.aws/cluster`]: 'false' } });
  const firewalls = 'GetWebACL GetWebACLForResource AssociateWebACL DisassociateWebACL';
  const arn = (rest: string) => `arn:\${${aws.partition}}:elasticloadbalancing:*:*:${rest}`;
  return [
    {
      Action: [
        ...actions('ec2', 'Describe* GetCoipPoolUsage GetSecurityGroupsForVpc'),
        ...actions('ec2', 'CreateSecurityGroup AuthorizeSecurityGroupIngress RevokeSecurityGroupIngress'),
        ...elb('Describe* RegisterTargets DeregisterTargets SetWebAcl SetRulePriorities'),
        ...elb('CreateListener ModifyListener DeleteListener AddListenerCertificates RemoveListenerCertificates'),
        ...elb('CreateRule ModifyRule DeleteRule'),
        ...actions('acm', 'ListCertificates DescribeCertificate'),
        ...actions('iam', 'ListServerCertificates GetServerCertificate'),
        ...actions('shield', 'GetSubscriptionState DescribeProtection CreateProtection DeleteProtection'),
        ...actions('wafv2', firewalls),
        ...actions('waf-regional', firewalls),
        'cognito-idp:DescribeUserPoolClient',
      ],
      Resource: '*',
    },
    { Action: elb('CreateLoadBalancer CreateTargetGroup'), Resource: '*', Condition: tagged('RequestTag') },
    {
      Action: 'ec2:CreateTags',
      Resource: '*',
      Condition: { ...tagged('RequestTag'), StringEquals: { 'ec2:CreateAction': 'CreateSecurityGroup' } },
    },
    {
      Action: elb('AddTags'),
      Resource: '*',
      Condition: {
        ...tagged('RequestTag'),
        StringEquals: { 'elasticloadbalancing:CreateAction': ['CreateLoadBalancer', 'CreateTargetGroup'] },
      },
    },
    {
      Action: [
        ...actions('ec2', 'CreateTags DeleteTags DeleteSecurityGroup'),
        ...elb('AddTags RemoveTags SetIpAddressType SetSecurityGroups SetSubnets DeleteLoadBalancer DeleteTargetGroup'),
        ...elb('ModifyLoadBalancerAttributes ModifyListenerAttributes ModifyCapacityReservation ModifyIpPools'),
        ...elb('ModifyTargetGroup ModifyTargetGroupAttributes'),
      ],
      Resource: '*',
      Condition: tagged('ResourceTag'),
    },
    { Action: elb('AddTags RemoveTags'), Resource: [arn('listener/*'), arn('listener-rule/*')] },
    {
      Action: 'iam:CreateServiceLinkedRole',
      Resource: '*',
      Condition: { StringEquals: { 'iam:AWSServiceName': 'elasticloadbalancing.amazonaws.com' } },
    },
  ];
}
