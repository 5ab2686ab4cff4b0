import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import net from 'node:net';
import tls from 'node:tls';
import { startMoto } from '../moto';
import { HUB } from '../network';
import { scratch, shell, WORKER } from '../process';

const MOTO_PORT = 5100 + WORKER;

/** Object Storage: moto, behind TLS as Linode's is. */
export async function startStorage() {
  const moto = await startMoto({ port: MOTO_PORT, env: { MOTO_IAM_LOAD_MANAGED_POLICIES: 'false' } });
  const at = scratch('storage');
  await shell(
    `openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=storage -addext subjectAltName=IP:${HUB} -keyout ${at}/key -out ${at}/cert`,
  );
  const cert = readFileSync(`${at}/cert`, 'utf8');
  const front = tls.createServer({ cert, key: readFileSync(`${at}/key`) }, (client) => {
    const back = net.connect(MOTO_PORT, '127.0.0.1');
    client
      .on('error', () => back.destroy())
      .pipe(back.on('error', () => client.destroy()))
      .pipe(client);
  });
  await once(front.listen(0, HUB), 'listening');
  // moto checks no signature, but takes a request without one for a stranger's.
  const headers = {
    Authorization:
      'AWS4-HMAC-SHA256 Credential=lab/20260101/us-east-1/s3/aws4_request, SignedHeaders=host, Signature=0',
  };
  const request = (path, method = 'GET') => fetch(`${moto.url}/${path}`, { method, headers });
  return {
    endpoint: `${HUB}:${(front.address() as net.AddressInfo).port}`,
    certificate: cert,
    request,
    signedUrl: (path) => `${moto.url}/${path}?AWSAccessKeyId=lab&Signature=0&Expires=9999999999`,
    keys: async (bucket) => (await (await request(bucket)).text()).match(/(?<=<Key>)[^<]+/g) ?? [],
    stop: () => (front.close(), moto.stop()),
  };
}
