import type { Construct } from 'constructs';
import type { Json, JsonObject } from '../../util/json';
import type { Installer } from './addons/charts';
import type { ClusterCore } from './cluster-core';
import type { JoinDetails } from './pools/user-data';
import type { Rollout } from './rollout';

/** What a pool of workers needs from its cluster. Values are Terraform JSON. */
export interface Host {
  readonly core: ClusterCore;
  readonly rollout: Rollout;
  readonly join: JoinDetails;
  readonly subnetIds: Json;
  /** A Terraform expression for the list of security groups. */
  readonly securityGroupIds: string;
  readonly instanceProfile: string;
  /** A Terraform expression for the ARN of the nodes' role, and Terraform JSON for its name. */
  readonly nodeRole: { readonly arn: string; readonly name: string };
  /** The role and security groups of all its nodes, without reference to a cluster that may have yet to change. */
  readonly traits: { readonly securityGroupIds?: string; readonly roleArn?: Json; readonly policyArns?: Json[] };
  /** Only a cluster that evenkeel made has one. */
  readonly installer?: Installer;
  /** The address of Karpenter's release, if evenkeel installs it. */
  readonly karpenter?: string;
  /** Settings of the cluster that new nodes must be launched for. */
  readonly launchedWith: JsonObject;
  /** What must exist before a node can join. */
  readonly needs: readonly string[];
  /** For a cluster that something else made. */
  readonly foreign?: {
    /** An expression for a list that holds the version that its control plane will have when nodes join. */
    readonly version: string;
    /** An expression that is true if it admits nodes by access entries, and not only through aws-auth. */
    readonly hasAccessEntries: string;
  };
}

const hosts = new WeakMap<Construct, Host>();
export const hostOf = (cluster: Construct): Host | undefined => hosts.get(cluster);
export const setHost = (cluster: Construct, host: Host): void => void hosts.set(cluster, host);

/** An expression that is true if `test`, given the minor version, holds for each of a list of versions. */
export function everyMinor(versions: string, test: (minor: string) => string): string {
  return `alltrue([for live in ${versions} : ${test('tonumber(split(".", live)[1])')}])`;
}

/** `cluster` is the address of an `aws_eks_cluster`, either the resource or the data source. */
export function joinDetails(cluster: string): JoinDetails {
  const network = `${cluster}.kubernetes_network_config[0]`;
  return {
    name: `${cluster}.name`,
    endpoint: `${cluster}.endpoint`,
    certificate: `${cluster}.certificate_authority[0].data`,
    serviceCidr: `coalesce(${network}.service_ipv6_cidr, ${network}.service_ipv4_cidr)`,
  };
}
