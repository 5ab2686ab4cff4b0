import net from 'node:net';
import { once } from 'node:events';

/** Where the lab's NodeBalancers connect from. */
export const BALANCER_SOURCE = '192.168.255.1';

const dial = (backend) => {
  const [host, port] = backend.split(':');
  return net.connect({ host, port: Number(port), localAddress: BALANCER_SOURCE });
};

/** Passes each connection to the next of `backends()`, once: a backend that fails loses the request. */
export async function startBalancer(host, port, backends) {
  let turn = 0;
  const open = new Set<net.Socket>();
  const server = net.createServer((client) => {
    const all = backends();
    if (all.length === 0) return client.destroy();
    const backend = dial(all[turn++ % all.length]);
    open.add(client);
    client.pipe(backend).pipe(client);
    client.on('error', () => backend.destroy()).on('close', () => (open.delete(client), backend.destroy()));
    backend.on('error', () => client.destroy());
  });
  await once(server.listen(port, host), 'listening');
  return () => {
    server.close();
    for (const client of open) client.destroy();
  };
}

/** A NodeBalancer's "connection" check. */
export async function accepts(backend, seconds) {
  const socket = dial(backend);
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(seconds * 1000) });
    return true;
  } catch {
    return false;
  } finally {
    socket.on('error', () => {}).destroy();
  }
}
