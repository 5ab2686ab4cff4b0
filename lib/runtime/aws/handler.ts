import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { AwsSettings } from '../../contracts/eks';
import { expandHome } from '../home';
import { proxyFor } from '../net/proxy';
import { send } from '../net/request';

interface SdkRequest {
  readonly protocol: string;
  readonly hostname: string;
  readonly port?: number;
  readonly method: string;
  readonly path: string;
  readonly query?: Readonly<Record<string, string | string[] | null>>;
  readonly headers: Record<string, string>;
  readonly body?: string | Uint8Array;
}

/** Sends an SDK client's requests by the provider's proxy, and with a timeout. The SDK retries what fails. */
export function requestHandler({ http_proxy, https_proxy, no_proxy, custom_ca_bundle }: AwsSettings) {
  const env = {
    ...process.env,
    ...(http_proxy && { HTTP_PROXY: http_proxy }),
    ...(https_proxy && { HTTPS_PROXY: https_proxy }),
    ...(no_proxy && { NO_PROXY: no_proxy }),
  };
  // The provider's `http_proxy` also serves for HTTPS where nothing else is set.
  if (http_proxy && !https_proxy && !process.env.https_proxy) env.HTTPS_PROXY ||= http_proxy;
  const bundle = custom_ca_bundle || process.env.AWS_CA_BUNDLE;
  const tls = { ca: bundle ? readFileSync(expandHome(bundle), 'utf8') : undefined };
  return {
    async handle({ protocol, hostname, port, path, query = {}, method, headers, body }: SdkRequest) {
      const pairs = Object.entries(query).flatMap(([key, values]) =>
        [values].flat().map((value) => `${encodeURIComponent(key)}=${encodeURIComponent(value ?? '')}`),
      );
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
      url.search = pairs.join('&');
      const reply = await send(url, { method, headers, body: body ?? undefined, tls, proxy: proxyFor(url, env) });
      return { response: { statusCode: reply.status, headers: reply.headers, body: Readable.from([reply.body]) } };
    },
  };
}
