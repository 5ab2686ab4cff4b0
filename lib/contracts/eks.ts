// What the EKS constructs hand to their steps.
import { type JsonObject } from '../util/json';
import type { CutoverSettings, WorkloadOverrides } from './cutover';

/** The AWS provider's settings that decide who a step is, in the provider's own spelling. */
export interface AwsSettings {
  readonly region?: string;
  readonly profile?: string;
  readonly access_key?: string;
  readonly secret_key?: string;
  readonly token?: string;
  readonly assume_role?: readonly { role_arn?: string; external_id?: string; session_name?: string }[];
  readonly assume_role_with_web_identity?: readonly {
    role_arn?: string;
    session_name?: string;
    web_identity_token?: string;
    web_identity_token_file?: string;
  }[];
  readonly shared_config_files?: readonly string[];
  readonly shared_credentials_files?: readonly string[];
  readonly http_proxy?: string;
  readonly https_proxy?: string;
  readonly no_proxy?: string;
  readonly custom_ca_bundle?: string;
}

export const AWS_SETTINGS = [
  'region',
  'profile',
  'access_key',
  'secret_key',
  'token',
  'assume_role',
  'assume_role_with_web_identity',
  'shared_config_files',
  'shared_credentials_files',
  'http_proxy',
  'https_proxy',
  'no_proxy',
  'custom_ca_bundle',
] as const;
/** Carries `AwsSettings` to the credential plugin. cdktf lowers the case of every key in a provider's block. */
export const AWS_VARIABLE = 'evenkeel_aws';

export interface EksOverrides extends WorkloadOverrides {
  readonly unreachableApi?: boolean;
  readonly karpenter?: readonly string[];
  readonly removedApis?: readonly string[];
  readonly insights?: readonly string[];
  readonly addons?: readonly string[];
  readonly nodeGroups?: readonly string[];
  readonly differences?: readonly string[];
}

/** What a pool's nodes are launched with, as far as a pod that comes from other nodes could notice it. */
export interface NodeTraits {
  readonly securityGroupIds: readonly string[];
  /** Whether they are in the cluster's own security group too. */
  readonly inClusterGroup: boolean;
  readonly labels: Readonly<Record<string, string>>;
  readonly taints: readonly { readonly key: string; readonly value?: string; readonly effect: string }[];
  readonly imdsHopLimit: number;
  /** The user's own role. Without one, the nodes have a role with `policyArns`. */
  readonly roleArn?: string | null;
  readonly policyArns?: readonly string[];
}

/** What is to serve in a pool of any kind, and the groups of others that it takes over from. */
export interface PoolGoal {
  readonly pool: string;
  readonly colour: string;
  /** The hash that current nodes carry. */
  readonly launch: string;
  readonly version: string;
  readonly image: string;
  readonly foreignGroups: readonly string[];
  readonly managedGroups: readonly string[];
  /** Karpenter NodePools of the user's own. */
  readonly nodePools?: readonly string[];
  /** Given where the pool joins nodes that evenkeel did not make. */
  readonly traits?: NodeTraits;
}

/** An Auto Scaling group or a managed node group that is to serve. */
export interface GroupGoal extends PoolGoal {
  /** The Auto Scaling group. For a managed node group, whose own is named by EKS, this is only a title. */
  readonly group: string;
  readonly managed?: boolean;
  readonly subnetIds: readonly string[];
  readonly minSize: number;
  readonly maxSize: number;
  readonly scaleInProtection: boolean;
  /** The pool's Auto Scaling groups that are to be empty. */
  readonly parked: readonly string[];
  /** The colours whose earlier managed node groups are to be empty, in a pool that has had such groups. */
  readonly retires?: readonly string[];
  /** For a managed node group, which Terraform cannot attach to them. */
  readonly targetGroupArns?: readonly string[] | null;
}

/** The specs of a Karpenter pool's two objects, which are both named for the pool. */
export interface KarpenterSpecs {
  readonly nodeClass: JsonObject;
  readonly nodePool: JsonObject;
}

export interface EksGoal {
  readonly cluster: string;
  readonly account: string;
  /** What the control plane is to be. Null for a cluster that something else upgrades. */
  readonly version: string | null;
  /** Set for a cluster that something else made and evenkeel upgrades. Nothing of such a cluster is ever lowered. */
  readonly raises?: boolean;
  /** The pinned version of each EKS add-on. */
  readonly addons?: Readonly<Record<string, string>>;
  readonly encryptionKey?: string;
  readonly installsKarpenter?: boolean;
  readonly groups: readonly GroupGoal[];
  readonly karpenter?: readonly PoolGoal[];
  /** By pool. No step reads these. They are here so that review can explain an edit to one. */
  readonly initialSizes?: Readonly<Record<string, number>>;
  readonly cutover: CutoverSettings & { readonly allow?: EksOverrides };
}

/** The cutover is also told what exists only after preflight. */
export interface EksCutoverGoal extends EksGoal {
  /** The name of each managed node group that is to serve, by `POOL/COLOUR`. */
  readonly nodeGroups?: Readonly<Record<string, string>>;
  /** By pool. */
  readonly specs?: Readonly<Record<string, KarpenterSpecs>>;
}

/** A Karpenter pool to delete with its nodes. A step has no secrets at a destroy, so `aws` holds no keys. */
export interface KarpenterRemovalGoal {
  readonly cluster: string;
  readonly account: string;
  readonly aws: AwsSettings;
  readonly pool: string;
}

/** Marks an add-on whose configuration values evenkeel set, so that a plan shows when they are taken away. */
export const VALUES_TAG = 'evenkeel/values';

/** A node needs these add-ons before it can serve, so they come first. The others need a node to run on. */
export const NODE_ADDONS: readonly string[] = ['vpc-cni', 'kube-proxy', 'eks-pod-identity-agent'];
