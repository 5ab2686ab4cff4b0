import type { Backups } from './backups';
import type { Identity } from './identity';
import type { Network } from './network';
import type { Pki } from './pki';
import type { Versions } from './versions';

/** What a cluster has before any machine. */
export interface Foundation {
  readonly identity: Identity;
  readonly network: Network;
  readonly pki: Pki;
  readonly backups: Backups | undefined;
  readonly versions: Versions;
}
