export interface HttpProbe {
  readonly port: number;
  readonly path?: string;
  readonly scheme?: 'http' | 'https';
  readonly insecure?: boolean;
  readonly headers?: Readonly<Record<string, string>>;
  readonly status?: number;
  readonly body?: string;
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
}

export const CHECK_DEFAULTS = { timeoutSeconds: 300, intervalSeconds: 1, attemptSeconds: 5, successes: 3 } as const;

export interface SshTarget {
  /** `ssh://[USER@]HOST[:PORT]` */
  readonly url: string;
  readonly hostKey?: string;
  readonly identityFile?: string;
}

// Neither the user nor the host may start with a dash, which ssh would take for an option.
export const SSH_URL = /^ssh:\/\/(?:(\w[\w.@-]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d{1,5}))?\/?$/i;

export const HEALTH_CHECK = 'health-check';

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
