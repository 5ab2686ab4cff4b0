import { ref, TerraformOutput, Token } from 'cdktf';
import { Construct } from 'constructs';
import { placeOf } from '../../cdk/project';
import { parseProps } from '../../cdk/props';
import { addKubernetesProvider } from '../../cdk/providers';
import { RolloutStack } from '../../cdk/rollout-stack';
import { interpolate, toHcl } from '../../terraform/template';
import type { Json } from '../../util/json';
import { warningsAbout } from './advice';
import { addBackups } from './backups';
import type { Foundation } from './foundation';
import { addIdentity } from './identity';
import type { Fleet } from './instances';
import { addMachines, type Machines } from './machines';
import { addNetwork } from './network';
import { addPki } from './pki';
import { linodeClusterProps, type LinodeClusterProps } from './props';
import { checkRegions } from './regions';
import { addRollout, publicAddressOf } from './rollout';
import { Site } from './site';
import { versionsOf } from './versions';

const PROVIDERS = {
  // 3.13 is the oldest release whose handling of interface_generation has been read.
  linode: { source: 'linode/linode', version: '>= 3.13.0, < 5.0.0' },
  random: { source: 'hashicorp/random', version: '~> 3.6' },
  tls: { source: 'hashicorp/tls', version: '~> 4.0' },
};

/** A kubeadm cluster on Linode, with upgrades, a firewall, backups and OS updates. */
export class LinodeCluster extends Construct {
  /** For a Kubernetes or Helm provider. Whatever uses it waits until the nodes and add-ons are in place. */
  readonly connection: {
    /** This is empty, so that KUBE_CONFIG_PATH cannot mix in another cluster's settings. */
    readonly configPath: string;
    readonly host: string;
    readonly clusterCaCertificate: string;
    readonly clientCertificate: string;
    readonly clientKey: string;
  };

  constructor(scope: Construct, id: string, props: LinodeClusterProps = {}) {
    super(scope, id);
    const site = new Site(this, parseProps(this, linodeClusterProps, props));
    const stack = RolloutStack.around(this);
    for (const [name, provider] of Object.entries(PROVIDERS))
      stack.addOverride(`terraform.required_providers.${name}`, provider);

    const versions = versionsOf(this, `${stack.node.id}/${site.prefix}`, site.settings);
    if (versions.missing.length > 0) {
      const message = `Not pinned yet: ${versions.missing.join(', ')}. Run evenkeel pin, and commit the lock file.`;
      stack.addNote({ level: 'info', where: placeOf(this), message });
    }
    for (const message of warningsAbout(site.settings, versions))
      stack.addNote({ level: 'warning', where: placeOf(this), message });
    checkRegions(site);
    const identity = addIdentity(site);
    const foundation = {
      identity,
      versions,
      network: addNetwork(site, identity),
      pki: addPki(site),
      backups: addBackups(site, identity),
    };
    const machines = addMachines(site, foundation);

    const { pki, network } = foundation;
    const credentials = {
      cluster_ca_certificate: interpolate(pki.authority),
      client_certificate: interpolate(pki.admin.certificate),
      client_key: interpolate(pki.admin.key),
    };
    const kube = { host: `https://\${${network.endpoint}}`, ...credentials };
    // This resource is never replaced, so a provider that reads it can plan while the nodes are about to change.
    const ready = site.resource('terraform_data', 'ready', {
      input: kube,
      depends_on: addRollout(site, foundation, machines, kube),
    });
    const setting = (name: keyof typeof kube) => Token.asString(ref(`${ready}.input.${name}`, stack));
    this.connection = {
      configPath: '',
      host: setting('host'),
      clusterCaCertificate: setting('cluster_ca_certificate'),
      clientCertificate: setting('client_certificate'),
      clientKey: setting('client_key'),
    };
    const connected = stack.allProviders().some((one) => one.terraformResourceType === 'kubernetes' && !one.alias);
    if (site.settings.connectStack && !connected) addKubernetesProvider(stack, this.connection);
    addOutputs(site, foundation, machines, kube.host);
  }
}

function addOutputs(site: Site, { identity, pki, backups }: Foundation, machines: Machines, server: string): void {
  const output = (id: string, value: Json, sensitive = false) =>
    new TerraformOutput(site.scope, `output-${id}`, { value: interpolate(toHcl(value)), sensitive }).overrideLogicalId(
      `${site.prefix}_${id}`,
    );
  const name = interpolate(identity.name);
  const base64 = (pem: string) => interpolate(`base64encode(${pem})`);
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    clusters: [{ name, cluster: { server, 'certificate-authority-data': base64(pki.authority) } }],
    users: [
      {
        name,
        user: { 'client-certificate-data': base64(pki.admin.certificate), 'client-key-data': base64(pki.admin.key) },
      },
    ],
    contexts: [{ name, context: { cluster: name, user: name } }],
  };
  const addresses = ({ resource, wanted }: Fleet) =>
    `{for key, machine in ${resource} : machine.label => {pool = ${wanted}[key].pool, resource = "${resource}[\${jsonencode(key)}]", ` +
    `public = ${publicAddressOf('machine')}, vpc = machine.interface[0].ipv4[0].vpc}}`;

  output('endpoint', server);
  output('kubeconfig', interpolate(`yamlencode(${toHcl(kubeconfig)})`), true);
  output('nodes', interpolate(`merge(${addresses(machines.controlPlane)}, ${addresses(machines.workers)})`));
  output('root_password', interpolate(machines.rootPassword), true);
  if (backups) output('backup_key', interpolate(backups.key), true);
  output('cluster', {
    evenkeel: 1,
    cloud: 'linode',
    name,
    controlPlaneIds: interpolate(`[for machine in ${machines.controlPlane.resource} : machine.id]`),
    bucket: backups
      ? { region: interpolate(`${backups.bucket}.region`), label: interpolate(`${backups.bucket}.label`) }
      : null,
  });
}
