// What LinodeCluster hands to its steps and commands. State keeps these, so fields are only ever added.
import type { KubeConnection } from './connection';
import type { CutoverSettings } from './cutover';

export interface Machine {
  /** Its label at Linode, and its node's name. */
  readonly name: string;
  /** Its address in Terraform. */
  readonly resource: string;
  readonly pool: string;
}

export interface WorkersGoal {
  readonly workers: readonly Machine[];
  readonly cutover: CutoverSettings;
  /** Whether to wait for Calico's operator, which Helm does not. */
  readonly calico?: boolean;
}

export interface ControlPlaneGoal extends WorkersGoal {
  readonly version: string;
  readonly members: readonly Machine[];
  /** The resource whose replacement lets a new machine start a cluster. */
  readonly origin: string;
  /** Whether one of `members` may do so. */
  readonly founding: boolean;
}

export interface JoinSecrets {
  readonly kube: KubeConnection;
  /** Each machine's bootstrap token, by its name. */
  readonly tokens: Readonly<Record<string, string>>;
}

export interface SettingsSecrets {
  readonly kube: KubeConnection;
  readonly sshKeys: string;
  /** Secrets of kube-system by name. One that is null is removed. */
  readonly secrets: Readonly<Record<string, Readonly<Record<string, string>> | null>>;
}

export interface AllowGoal {
  readonly firewall: string;
  readonly addresses: readonly string[];
  /** Whether to forget all other addresses. */
  readonly exactly: boolean;
}

export interface TeardownGoal {
  readonly tag: string;
  readonly volumePrefix: string;
}

/** The output NAME_cluster. */
export interface ClusterRecord {
  readonly evenkeel: 1;
  readonly cloud: 'linode';
  readonly name: string;
  readonly controlPlaneIds: readonly string[];
  readonly bucket: { readonly region: string; readonly label: string } | null;
}

/** The rule of the API's firewall that the steps keep, and Terraform leaves alone. */
export const NODES_RULE = 'cluster-nodes';
export const BACKUPS_SECRET = 'evenkeel-backups';
export const CONTROL_PLANE_POOL = 'cp';
/** The object in the bucket that holds the backup key, encrypted, while a restore runs. node/backup.sh reads it. */
export const LENT_KEY = 'restore.key';
