import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeConnection } from '../../contracts/connection';
import { EvenkeelError, messageOf } from '../../util/errors';
import { say } from '../progress';
import { kubectlConnection, resolveConnection } from './connect';
import { Transport, type KubeResponse } from './transport';

class KubeError extends EvenkeelError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const PASSING_STATUSES = new Set([429, 500, 502, 503, 504]);
const PASSING_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ABORT_ERR)/;
const PAGE_SIZE = 500;

/** The Kubernetes API by path. It rides out restarts, throttling and expired credentials, and follows pages. */
export class Kube {
  /** How long a request keeps trying while the API server is away or busy. */
  patienceSeconds = 90;
  /** When the API server was last seen to be away. */
  lastOutage = 0;
  private transport: Transport;

  /** Connects as a provider with these settings does. */
  constructor(
    private readonly connection: KubeConnection = {},
    private readonly env: NodeJS.ProcessEnv = process.env,
  ) {
    this.transport = new Transport(resolveConnection(connection, env));
  }

  /** Connects as `kubectl` does. */
  static fromKubeconfig(): Kube {
    return new Kube(kubectlConnection(), {});
  }

  get server(): string {
    return this.transport.server;
  }

  /** The object, or undefined if there is none. */
  async get<T>(path: string): Promise<T | undefined> {
    return unlessGone(this.json<T>('GET', path));
  }

  async list<T>(path: string, query: Readonly<Record<string, string>> = {}): Promise<T[]> {
    let items: T[] = [];
    let next = '';
    for (;;) {
      const search = new URLSearchParams({ ...query, limit: String(PAGE_SIZE), ...(next && { continue: next }) });
      try {
        const page = await this.json<{ items: T[]; metadata: { continue?: string } }>('GET', `${path}?${search}`);
        items.push(...page.items);
        next = page.metadata.continue ?? '';
        if (!next) return items;
      } catch (error) {
        if (!next || !hasStatus(error, 410)) throw error;
        // The snapshot that the pages came from has expired.
        [items, next] = [[], ''];
      }
    }
  }

  async create<T>(path: string, body: object): Promise<T> {
    return this.json<T>('POST', path, body);
  }

  async replace<T>(path: string, body: object): Promise<T> {
    return this.json<T>('PUT', path, body);
  }

  /** The patched object, or undefined if there is none. */
  async patch<T>(path: string, body: object): Promise<T | undefined> {
    return unlessGone(this.json<T>('PATCH', path, body, 'application/merge-patch+json'));
  }

  /** Deleting what is already gone succeeds. */
  async delete(path: string, options: object = {}): Promise<void> {
    await unlessGone(this.json('DELETE', path, options));
  }

  /** A body that is not JSON: logs, metrics. */
  async text(path: string): Promise<string> {
    return this.persist('GET', path);
  }

  /** One request with no retry, for callers to whom 429 or 503 is an answer. */
  send(method: string, path: string, body?: object, type = 'application/json'): Promise<KubeResponse> {
    return this.transport.send(method, path, body && { type, text: JSON.stringify(body) });
  }

  /** Reads the kubeconfig and runs its credential plugin again. */
  renewCredentials(): void {
    this.transport = new Transport(resolveConnection(this.connection, this.env));
  }

  private async json<T>(method: string, path: string, body?: object, type?: string): Promise<T> {
    return JSON.parse(await this.persist(method, path, body, type)) as T;
  }

  private async persist(method: string, path: string, body?: object, type?: string): Promise<string> {
    const deadline = Date.now() + this.patienceSeconds * 1000;
    let renewed = false;
    for (let attempt = 0; ; attempt++) {
      const response = await this.send(method, path, body, type).catch((error: NodeJS.ErrnoException) => {
        const failure = new KubeError(0, `Cannot reach the API server at ${this.server}: ${messageOf(error)}`);
        if (!PASSING_CODES.test(error.code ?? '')) throw failure;
        // One reset may be only an idle connection that a load balancer has closed.
        if (attempt > 0 || error.code !== 'ECONNRESET') this.lastOutage = Date.now();
        return failure;
      });
      if (!(response instanceof KubeError) && response.status < 300) return response.body;

      const failure = response instanceof KubeError ? response : refusal(method, path, response);
      if (failure.status === 401 && !renewed) {
        renewed = true;
        this.renewCredentials();
        continue;
      }
      // An API server that has just restarted refuses everyone until it has loaded its roles.
      const passing =
        !failure.status || PASSING_STATUSES.has(failure.status) || (failure.status === 403 && attempt > 1);
      if (!passing || Date.now() >= deadline) throw failure;
      if (attempt === 2) say(`${failure.message} Trying for up to ${this.patienceSeconds} s.`);
      const asked = response instanceof KubeError ? undefined : response.retryAfterSeconds;
      await sleep(Math.min(asked ?? 0.2 * 2 ** attempt, asked ? 10 : 2) * 1000);
    }
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof KubeError && error.status === status;
}

async function unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

export function refusal(method: string, path: string, { status, body }: KubeResponse): KubeError {
  let reason = body.trim().slice(0, 300);
  try {
    reason = (JSON.parse(body) as { message?: string }).message ?? reason;
  } catch {
    // A proxy in front of the API server answers in plain text.
  }
  return new KubeError(status, `${method} ${path.split('?')[0]} was answered ${status}: ${reason}.`);
}
