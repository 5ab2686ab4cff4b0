// What the EKS constructs hand to their steps.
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
}

/** An Auto Scaling group that is to serve, and those that it takes over from. */
export interface GroupGoal {
  readonly pool: string;
  readonly colour: string;
  readonly group: string;
  /** The hash that current nodes carry. */
  readonly launch: string;
  readonly version: string;
  readonly image: string;
  readonly subnetIds: readonly string[];
  readonly minSize: number;
  readonly maxSize: number;
  readonly scaleInProtection: boolean;
  /** The other colour, unless it is held up. */
  readonly parked: readonly string[];
  readonly foreignGroups: readonly string[];
  readonly managedGroups: readonly string[];
}

export interface EksGoal {
  readonly cluster: string;
  readonly account: string;
  /** What the control plane is to be. Null for a cluster that something else manages. */
  readonly version: string | null;
  readonly groups: readonly GroupGoal[];
  readonly cutover: CutoverSettings & { readonly allow?: EksOverrides };
}
