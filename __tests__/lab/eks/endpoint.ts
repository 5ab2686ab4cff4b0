import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import { parse } from 'yaml';
import { API_SERVER, KUBECONFIG, PKI } from '../control-plane';
import { HUB } from '../network';

/** The cluster's endpoint: the real API server, behind a check of the IAM token such as EKS makes. */
export async function startEndpoint(cluster, secretKey) {
  const [ca, cert, key] = ['ca.crt', 'apiserver.crt', 'apiserver.key'].map((file) => readFileSync(`${PKI}/${file}`));
  const { user } = parse(readFileSync(KUBECONFIG, 'utf8')).users[0];
  const admin = (field) => Buffer.from(user[`client-${field}-data`], 'base64');
  const agent = new https.Agent({ ca, cert: admin('certificate'), key: admin('key'), keepAlive: true });
  const endpoint = { url: '', certificate: ca.toString('base64'), admits: true, stop: () => {} };

  const server = https.createServer({ cert, key }, (request, response) => {
    const { authorization = '', host, ...headers } = request.headers;
    if (!endpoint.admits || !isSigned(authorization, cluster, secretKey))
      return response.writeHead(401).end('Unauthorized');
    const onward = https.request(API_SERVER + request.url, { method: request.method, headers, agent }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await new Promise<void>((resolve) => server.listen(0, HUB, resolve));
  endpoint.url = `https://${HUB}:${(server.address() as any).port}`;
  endpoint.stop = () => (server.close().closeAllConnections(), agent.destroy());
  return endpoint;
}

/** Signature Version 4, worked out here from its specification, so that it checks the SDK's use and not itself. */
function isSigned(authorization, cluster, secretKey) {
  const [, token] = /^Bearer k8s-aws-v1\.([\w-]+)$/.exec(authorization) ?? [];
  if (!token) return false;
  const { host, searchParams: query } = new URL(Buffer.from(token, 'base64url').toString());
  const signature = query.get('X-Amz-Signature');
  query.delete('X-Amz-Signature');
  query.sort();
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const request = ['GET', '/', query, `host:${host}`, `x-k8s-aws-id:${cluster}`, '', 'host;x-k8s-aws-id', sha256('')];
  const scope = query.get('X-Amz-Credential').split('/').slice(1);
  const text = ['AWS4-HMAC-SHA256', query.get('X-Amz-Date'), scope.join('/'), sha256(request.join('\n'))].join('\n');
  const sign = (key, part) => createHmac('sha256', key).update(part).digest();
  const expected = [...scope, text].reduce(sign, `AWS4${secretKey}`).toString('hex');
  return (
    expected === signature &&
    /^sts\.[a-z0-9-]+\.amazonaws\.com$/.test(host) &&
    query.get('Action') === 'GetCallerIdentity'
  );
}
