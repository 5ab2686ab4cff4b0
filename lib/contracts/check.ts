import { sha256 } from '../util/hash';
import { type KubeConnection } from './connection';
import { type GateGoal, type GateSecrets } from './gate';

export interface HttpProbe {
  /** The port to ask. */
  readonly port: number;
  /** The path to ask for. Default: /. */
  readonly path?: string;
  /** The protocol. Default: http. */
  readonly scheme?: 'http' | 'https';
  /** Accepts any certificate. Default: false. */
  readonly insecure?: boolean;
  /** The request's headers. A Host header also gives the name to expect in the certificate. Default: none. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The status to expect. Redirects are not followed. Default: any 2xx. */
  readonly status?: number;
  /** Text that the body must hold. Default: any body. */
  readonly body?: string;
  /** Fields of the body, by dotted path, and the value that each must have. Default: any body. */
  readonly json?: Readonly<Record<string, string | number | boolean | null>>;
}

/** A health check as a step's goal holds it. At most one of `http`, `tcp` and `command` is set. */
export interface Check {
  readonly http?: HttpProbe;
  readonly tcp?: { readonly port: number };
  readonly command?: readonly string[];
  readonly timeoutSeconds: number;
  readonly intervalSeconds: number;
  readonly attemptSeconds: number;
  readonly successes: number;
  readonly samples?: number | null;
  readonly failures?: number | null;
}

export const CHECK_DEFAULTS = { timeoutSeconds: 300, intervalSeconds: 1, attemptSeconds: 5, successes: 3 } as const;

/** A release that fails a fifth of requests passes these about once in 50,000 times, and one that fails 1% all but always. */
export const HTTP_SAMPLES = 100;
export const FAILURE_BUDGET = 5;

export interface SshTarget {
  /** The machine's address, as ssh://[USER@]HOST[:PORT]. */
  readonly url: string;
  /** The host's public key, as `ssh-ed25519 AAAA…`. Default: the host must be in known_hosts. */
  readonly hostKey?: string;
  /** A private key on the machine that applies. Default: the SSH agent and ~/.ssh/config. */
  readonly identityFile?: string;
}

// Neither the user nor the host may start with a dash, which ssh would take for an option.
export const SSH_URL = /^ssh:\/\/(?:(\w[\w.@-]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d{1,5}))?\/?$/i;

/** The pods of a Deployment, of a Service or with some labels. */
export interface PodsTarget {
  readonly namespace: string;
  readonly deployment?: string;
  readonly service?: string;
  readonly selector?: Readonly<Record<string, string>>;
  readonly container?: string;
}

export interface HealthCheckGoal {
  readonly name: string;
  /** With `url`, that supplies the host, and the port, path and scheme of `http`. */
  readonly check: Check;
  readonly url?: string;
  readonly host?: string;
  readonly ssh?: SshTarget;
  readonly kubernetes?: PodsTarget;
}

/** A Deployment whose new revision waits for a check, and goes back if the check fails. */
export interface GuardedRelease extends GateSecrets {
  /** The address of its gate. */
  readonly gate: string;
  readonly goal: GateGoal;
}

export interface HealthCheckSecrets {
  readonly kube: KubeConnection;
  readonly headers: Record<string, string>;
  readonly releases: readonly GuardedRelease[];
}

/** What a revision's label calls a check. */
export function checkId(name: string): string {
  return sha256(name).slice(0, 12);
}
