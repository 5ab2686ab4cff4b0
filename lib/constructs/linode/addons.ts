import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import type { CutoverSettings, WorkloadOverrides } from '../../contracts/cutover';
import { CHARTS, type AddonName } from '../../contracts/linode-addons';
import { snakeCase } from '../../kubernetes/spelling';
import { interpolate, toHcl } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import { tokenVariable, type Tokens } from './api-tokens';
import type { Foundation } from './foundation';
import { SUBNET_LABEL } from './network';
import type { Settings } from './props';
import type { Site } from './site';

const TIMEOUT_SECONDS = 900;

/** No node is Ready, or takes pods, before these add-ons run. */
const FIRST: readonly AddonName[] = ['calico', 'cloudController'];
const NAMESPACES: Partial<Record<AddonName, string>> = { calico: 'tigera-operator', headlamp: 'headlamp' };

/** Add-ons that the cutover would refuse to move. They serve no requests, and their disks hold only scratch files. */
const MOVABLE: Partial<Record<AddonName, WorkloadOverrides>> = {
  calico: { downtime: ['tigera-operator/*', 'calico-system/*'], localData: ['calico-system/*'] },
  csi: { downtime: ['kube-system/csi-linode-controller'], localData: ['kube-system/csi-linode-controller'] },
  externalDns: { downtime: ['kube-system/external-dns'] },
  metricsServer: { localData: ['kube-system/metrics-server'] },
};

export function withAddonsAllowed({ addons, cutover }: Settings): CutoverSettings {
  const all = [
    cutover.allow,
    ...(Object.keys(MOVABLE) as AddonName[]).map((name) => (addons[name] ? MOVABLE[name] : {})),
  ];
  const merged = (list: keyof WorkloadOverrides) => all.flatMap((overrides) => overrides?.[list] ?? []);
  return { ...cutover, allow: { ...cutover.allow, downtime: merged('downtime'), localData: merged('localData') } };
}

const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';
const nodeSelector = { [CONTROL_PLANE]: '' };
const tolerations = [{ key: CONTROL_PLANE, operator: 'Exists', effect: 'NoSchedule' }];

/** The values for `tokensOnControlPlane`. The cloud controller's chart keeps it there already. */
const OFF_WORKERS: Partial<Record<AddonName, JsonObject>> = {
  // The operator has no token, but may read every Secret. It tolerates all taints.
  calico: { nodeSelector },
  csi: { controller: { nodeSelector, tolerations } },
  externalDns: { nodeSelector, tolerations },
};

/**
 * Calico's chart has a hook that must run and finish before an uninstall, and without it Helm would wait for a
 * finalizer that nothing removes. Either can stop a destroy, so the linode-workers step waits in Helm's place.
 */
const NEVER_BLOCKS = { disable_webhooks: true, wait: false };

function valuesOf(site: Site, { identity, network }: Foundation, name: AddonName): JsonObject {
  const { podCidr, vpcCidr } = site.settings.network;
  const region = interpolate(identity.region);
  switch (name) {
    case 'calico':
      return {
        installation: {
          calicoNetwork: {
            bgp: 'Disabled',
            ipPools: [{ cidr: podCidr, encapsulation: 'VXLAN', natOutgoing: 'Enabled' }],
            nodeAddressAutodetectionV4: { cidrs: [vpcCidr] },
          },
        },
        apiServer: { enabled: false },
        goldmane: { enabled: false },
        whisker: { enabled: false },
      };
    case 'cloudController':
      return {
        region,
        vpcNames: interpolate(`${network.vpc}.label`),
        subnetNames: SUBNET_LABEL,
        disableNodeBalancerVPCBackends: true,
        nodeBalancerTags: [interpolate(identity.tag)],
      };
    case 'csi':
      return {
        region,
        volumeLabelPrefix: interpolate(identity.volumePrefix),
        // With the metadata service blocked, the nodes' plugin asks the API which machine it is on. The variable also
        // reaches the controller, which prefers its own token when that is a file.
        csiLinodePlugin: { env: [tokenVariable('csiNode')] },
        secretRef: { mountSecret: true },
      };
    case 'externalDns':
      return {
        provider: { name: 'linode' },
        env: [tokenVariable('externalDns')],
        domainFilters: interpolate(site.given('domains', site.settings.addons.externalDns?.domains)),
        txtOwnerId: interpolate(identity.name),
        policy: 'sync',
      };
    case 'metricsServer':
      // kubeadm's kubelets sign their own serving certificates. The traffic stays inside the VPC.
      return {
        args: ['--kubelet-insecure-tls'],
        replicas: 2,
        podDisruptionBudget: { enabled: true, maxUnavailable: 1 },
      };
    case 'headlamp':
      return { clusterRoleBinding: { create: false }, service: { type: 'ClusterIP' } };
    case 'kured':
      // The lock expires, because the node that holds it may be replaced.
      return { configuration: { concurrency: 1, drainTimeout: '30m', lockTtl: '2h', lockReleaseDelay: '5m' } };
  }
}

/** Gives a function that installs the add-ons of one stage after the given resources, and gives their addresses. */
export function addonInstaller(site: Site, foundation: Foundation, tokens: Tokens, kube: Record<string, string>) {
  const wanted = Object.keys(foundation.versions.charts) as AddonName[];
  if (wanted.length > 0) {
    new HelmProvider(site.scope, 'helm', { alias: site.prefix }).addOverride('kubernetes', {
      ...kube,
      config_path: '',
    });
  }

  const install = (name: AddonName, after: string[]) => {
    const setting = site.settings.addons[name];
    const { version = foundation.versions.charts[name], values = undefined } =
      typeof setting === 'object' ? setting : {};
    const token = tokens[name];
    const ids = [token, name === 'csi' && tokens.csiNode].flatMap((used) => (used ? `${used}.id` : []));
    const ours = {
      ...valuesOf(site, foundation, name),
      ...(site.settings.tokensOnControlPlane && OFF_WORKERS[name]),
      ...(token && { podAnnotations: { 'checksum/token': interpolate(`sha256(join(",", [${ids.join(', ')}]))`) } }),
    };
    const layers = [toHcl(ours), ...(values ? [site.given(`${snakeCase(name)}_values`, values)] : [])];
    return site.resource('helm_release', snakeCase(name), {
      ...CHARTS[name],
      provider: `helm.${site.prefix}`,
      name: CHARTS[name].chart,
      version,
      namespace: NAMESPACES[name] ?? 'kube-system',
      create_namespace: name in NAMESPACES,
      values: layers.map((layer) => interpolate(`jsonencode(${layer})`)),
      ...(token &&
        name !== 'externalDns' && {
          set_sensitive: [{ name: 'apiToken', value: interpolate(`${token}.token`), type: 'string' }],
        }),
      ...(name === 'calico' && NEVER_BLOCKS),
      timeout: TIMEOUT_SECONDS,
      depends_on: after,
    });
  };
  return (stage: 'first' | 'last', after: string[]): string[] =>
    wanted.filter((name) => FIRST.includes(name) === (stage === 'first')).map((name) => install(name, after));
}
