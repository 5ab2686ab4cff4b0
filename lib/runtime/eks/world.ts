import type { Groups } from '../aws/groups';
import type { ClientConfig } from '../aws/session';
import type { Kube } from '../kube/client';
import { waitWhile } from '../progress';
import type { AwsBalancers } from './balancers';

/** What all the pools of one cutover share. */
export interface World {
  readonly config: ClientConfig;
  readonly cluster: string;
  /** The name of each managed node group that is to serve, by `POOL/COLOUR`. */
  readonly nodeGroups?: Readonly<Record<string, string>>;
  readonly kube: Kube;
  readonly groups: Groups;
  readonly balancers: AwsBalancers;
  readonly timeoutSeconds: number;
}

export function awaitCloud({ timeoutSeconds }: World, pending: () => Promise<string | undefined>): Promise<void> {
  const onTimeout = (reason: string) => `Gave up after ${timeoutSeconds} s (nodeTimeoutSeconds). ${reason}`;
  return waitWhile(pending, { timeoutSeconds, intervalMilliseconds: 2000, onTimeout });
}
