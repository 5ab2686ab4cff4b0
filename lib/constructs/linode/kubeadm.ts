// kubeadm's configuration, as Terraform JSON. The node's program fills in NODE_ADDRESS and NODE_TOKEN.
import { toHcl } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { Settings } from './props';

const apiVersion = 'kubeadm.k8s.io/v1beta4';
const ADDRESS = 'NODE_ADDRESS';
const TOKEN = 'NODE_TOKEN';

interface Registration {
  readonly labels: Readonly<Record<string, string>>;
  /** Left out, a control-plane node gets kubeadm's taint. */
  readonly taints?: JsonObject[];
}

/** Only the kubelet and the controller manager get this flag, because the API server exits if given it. */
function cloudProvider({ addons }: Settings): JsonObject[] {
  return addons.cloudController ? [{ name: 'cloud-provider', value: 'external' }] : [];
}

function common(settings: Settings, { labels, taints }: Registration): JsonObject {
  const labelList = Object.entries(labels).map((label) => label.join('='));
  const kubeletExtraArgs = [
    { name: 'node-ip', value: ADDRESS },
    { name: 'node-labels', value: labelList.join(',') },
    ...cloudProvider(settings),
  ];
  // A NodeBalancer takes a while to notice its first backend.
  return { apiVersion, nodeRegistration: { kubeletExtraArgs, taints }, timeouts: { kubernetesAPICall: '4m' } };
}

export function joinDocuments(settings: Settings, role: 'control-plane' | 'worker', node: Registration): JsonObject[] {
  return [
    {
      ...common(settings, node),
      kind: 'JoinConfiguration',
      discovery: { file: { kubeConfigPath: '/var/lib/evenkeel/discovery.conf' }, tlsBootstrapToken: TOKEN },
      ...(role === 'control-plane' && { controlPlane: { localAPIEndpoint: { advertiseAddress: ADDRESS } } }),
    },
  ];
}

export function initDocuments(settings: Settings, node: Registration, version: string, endpoint: string): JsonObject[] {
  return [
    {
      ...common(settings, node),
      kind: 'InitConfiguration',
      localAPIEndpoint: { advertiseAddress: ADDRESS },
      bootstrapTokens: [{ token: TOKEN, ttl: '10m' }],
    },
    {
      apiVersion,
      kind: 'ClusterConfiguration',
      kubernetesVersion: `v${version}`,
      controlPlaneEndpoint: endpoint,
      networking: { podSubnet: settings.network.podCidr, serviceSubnet: settings.network.serviceCidr },
      controllerManager: { extraArgs: cloudProvider(settings) },
    },
  ];
}

/** The expression for a YAML file of these documents. */
export function fileOf(documents: readonly JsonObject[]): string {
  return `join("\\n---\\n", [${documents.map((document) => `jsonencode(${toHcl(document)})`).join(', ')}])`;
}
