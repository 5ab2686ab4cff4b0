import { EvenkeelError } from '../../util/errors';
import { send } from '../net/request';
import { persist, RequestError, unreachable } from '../net/retry';

/** A Linode is busy for as long as it takes to boot or to shut down. */
const PATIENCE_SECONDS = 180;

/** The few calls to Linode's API that have no Terraform resource. It reads the same variables as the provider. */
export class Linode {
  private readonly url: string;
  private readonly token: string;

  constructor({ LINODE_TOKEN, LINODE_URL } = process.env) {
    if (!LINODE_TOKEN)
      throw new EvenkeelError('LINODE_TOKEN is not set. Set it to a Linode API token, and run this again.');
    this.token = LINODE_TOKEN.trim();
    this.url = `${(LINODE_URL || 'https://api.linode.com').replace(/\/$/, '')}/v4`;
  }

  /** The answer, or undefined if there is no such thing. It rides out throttling, outages and a busy Linode. */
  call<T>(method: string, path: string, body?: object): Promise<T | undefined> {
    const headers = { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' };
    return persist(PATIENCE_SECONDS, async () => {
      const reply = await send(this.url + path, { method, headers, body: body && JSON.stringify(body) }).catch(
        (error: unknown) => Promise.reject(unreachable("Linode's API", error)),
      );
      const { status, retryAfterSeconds } = reply;
      const text = reply.body.toString();
      if (status < 300) return JSON.parse(text) as T;
      if (status === 404) return undefined;
      const passing = status >= 500 || (status === 400 && text.includes('Linode busy')) || undefined;
      const message = `Linode's API: ${method} ${path} failed with ${status}: ${text.slice(0, 300)}`;
      throw new RequestError(status, message, passing, retryAfterSeconds);
    });
  }

  async list<T>(path: string): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1, pages = 1; page <= pages; page++) {
      const answer = await this.call<{ data: T[]; pages: number }>('GET', `${path}?page=${page}&page_size=500`);
      items.push(...(answer?.data ?? []));
      pages = answer?.pages ?? 0;
    }
    return items;
  }
}
