import http from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { runFirst, shell, sleep, start, until } from './process';

/** One request on a new connection. It gives the body's bytes, and throws unless the status is 200. */
export async function fetchBytes(url) {
  const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
    http.get(url, { agent: false, signal: AbortSignal.timeout(2000) }, resolve).on('error', reject),
  );
  const body = await buffer(response);
  if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
  return body;
}

/**
 * Runs `change` under 50 requests a second, from another process so that a busy test cannot delay them.
 * Gives `{ ok, failed, errors, bodies, last }` and the change's `result`.
 */
export async function underLoad(url, change) {
  await until(`${url} to answer`, () => fetchBytes(url));
  await forgetLostConnections(url);
  const client = start([process.execPath, join(__dirname, 'load-client.js'), url]);
  runFirst(client.child);
  await until('the load to start', () => client.seen.output.includes('started'));
  let result;
  try {
    await sleep(500);
    result = await change();
    await sleep(1000);
  } finally {
    client.child.kill('SIGTERM');
  }
  const tally = JSON.parse((await client.done).stdout);
  if (tally.ok === 0) throw new Error(`No request to ${url} succeeded: ${tally.errors}`);
  return { ...tally, result };
}

/**
 * A request that a control has lost stays in a node's connection table for two minutes, bound to the dead pod.
 * The client's ports come round again in about one, and the next measurement would inherit that loss.
 */
export function forgetLostConnections(url) {
  const forget = `conntrack -D -p tcp --dport ${new URL(url).port || 80} --state SYN_SENT`;
  return shell(`for node in $(ls /run/netns); do ip netns exec "$node" ${forget} || true; done`);
}
