import { fork } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { join } from 'node:path';
import { runFirst } from '../process';

/** Where the lab's NodeBalancers connect from. */
export const BALANCER_SOURCE = '192.168.255.1';

/** Passes each connection to the next backend, once: a backend that fails loses the request. */
export async function startBalancer(host, port) {
  const child = fork(join(__dirname, 'balancer-process.js'), [host, port, BALANCER_SOURCE], { execArgv: [] });
  runFirst(child);
  await once(child, 'message');
  return { sendTo: (backends) => void (child.connected && child.send(backends)), close: () => child.disconnect() };
}

/** A NodeBalancer's "connection" check. */
export async function accepts(backend, seconds) {
  const [host, port] = backend.split(':');
  const socket = net.connect({ host, port: Number(port), localAddress: BALANCER_SOURCE });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(seconds * 1000) });
    return true;
  } catch {
    return false;
  } finally {
    socket.on('error', () => {}).destroy();
  }
}
