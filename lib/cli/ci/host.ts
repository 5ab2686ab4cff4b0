import { send } from '../../runtime/net/request';
import { persist, RequestError, unreachable } from '../../runtime/net/retry';
import { EvenkeelError } from '../../util/errors';

/** The system that runs a pipeline. "Pull request" also stands for GitLab's merge request. */
export interface Host {
  readonly name: string;
  readonly commit: string;
  /** A number that is higher for each later run, and stays the same when a job is run again. */
  readonly run: number;
  /** The description of the pull request that this run checks or has merged. A run started by hand has none. */
  description(): Promise<string>;
  /** Shows a review with the run, and on its pull request in place of the last one. */
  publish(markdown: string): Promise<void>;
  /** A new token that tells AWS which job this is. */
  identityToken(): Promise<string>;
}

/** The first line of our comment, by which a later run finds it. */
export const MARKER = '<!-- evenkeel review -->\n';

const PATIENCE_SECONDS = 60;
const PAGE_SIZE = 100;

export function required(variable: string, what = 'The pipeline that evenkeel init --ci writes sets it.'): string {
  const value = process.env[variable]?.trim();
  if (!value) throw new EvenkeelError(`${variable} is not set. ${what}`);
  return value;
}

/** A host's JSON API. */
export class Api {
  constructor(
    private readonly base: string,
    private readonly token: string,
  ) {}

  call<T>(method: string, path: string, content?: object): Promise<T> {
    const url = new URL(this.base + path);
    const headers = { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' };
    // A comment whose answer was lost may have been posted, so it is not sent twice.
    return persist(method === 'POST' ? 0 : PATIENCE_SECONDS, async () => {
      const { status, body, retryAfterSeconds } = await send(url, {
        method,
        headers,
        body: content && JSON.stringify(content),
      }).catch((error: unknown) => Promise.reject(unreachable(url.host, error)));
      if (status < 300) return JSON.parse(body.toString()) as T;
      const message = `${method} ${url.origin}${url.pathname} was answered ${status}: ${body.toString().slice(0, 200)}`;
      throw new RequestError(status, message, undefined, retryAfterSeconds);
    });
  }

  async find<T>(path: string, isWanted: (item: T) => boolean): Promise<T | undefined> {
    for (let page = 1; ; page++) {
      const items = await this.call<T[]>('GET', `${path}?per_page=${PAGE_SIZE}&page=${page}`);
      const found = items.find(isWanted);
      if (found || items.length < PAGE_SIZE) return found;
    }
  }
}
