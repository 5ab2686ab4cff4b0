import { setTimeout as sleep } from 'node:timers/promises';
import { EvenkeelError, messageOf } from '../../util/errors';

const ATTEMPTS = 8;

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

  /** The answer, or undefined if there is no such thing. It rides out throttling and outages. */
  async call<T>(method: string, path: string, body?: object): Promise<T | undefined> {
    for (let attempt = 1; ; attempt++) {
      const response = await fetch(this.url + path, {
        method,
        headers: { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(30_000),
      }).catch((error: Error) => new Response(messageOf(error.cause ?? 'no answer'), { status: 503 }));
      if (response.ok) return (await response.json()) as T;
      if (response.status === 404) return undefined;
      if (attempt === ATTEMPTS || (response.status < 500 && response.status !== 429)) {
        throw new EvenkeelError(
          `Linode's API: ${method} ${path} failed with ${response.status}: ${(await response.text()).slice(0, 300)}`,
        );
      }
      await sleep(Number(response.headers.get('retry-after') ?? attempt) * 1000);
    }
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
