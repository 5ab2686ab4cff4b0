import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import type { KubeConfig } from './kube-config';

export interface KubeResponse {
  readonly status: number;
  readonly body: string;
  readonly retryAfterSeconds?: number;
}

const REQUEST_SECONDS = 15;
/** Longer than the pause between polls, and shorter than any load balancer's patience. */
const IDLE_SECONDS = 4;

/** Single requests to an API server, over connections that stay open: a handshake costs more than most answers. */
export class Transport {
  readonly server: string;
  private readonly protocol: typeof http | typeof https;
  private readonly pool: http.Agent;

  constructor(private readonly config: KubeConfig) {
    this.server = config.getCurrentCluster()?.server ?? '';
    this.protocol = this.server.startsWith('https:') ? https : http;
    this.pool = new this.protocol.Agent({ keepAlive: true, timeout: IDLE_SECONDS * 1000 });
  }

  async send(method: string, path: string, body?: { type: string; text: string }): Promise<KubeResponse> {
    const options: https.RequestOptions = { headers: { 'User-Agent': 'evenkeel' } };
    await this.config.applyToHTTPSOptions(options);
    // The pool tells connections apart by their certificates, so a renewed one is used at once.
    const agent = this.config.getCurrentCluster()?.proxyUrl ? options.agent : this.pool;
    const headers = {
      ...(options.headers as http.OutgoingHttpHeaders),
      ...(body && { 'Content-Type': body.type, 'Content-Length': Buffer.byteLength(body.text) }),
    };
    const signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      this.protocol
        .request(this.server + path, { ...options, agent, method, headers, signal }, resolve)
        .on('error', reject)
        .end(body?.text);
    });
    const retryAfterSeconds = Number(response.headers['retry-after']) || undefined;
    return { status: response.statusCode ?? 0, body: await text(response), retryAfterSeconds };
  }
}
