// usage: balancer-process.js HOST PORT SOURCE. Each message from its parent is the list of backends.
const net = require('node:net');

const [host, port, localAddress] = process.argv.slice(2);
let backends = [];
let turn = 0;
process.on('message', (list) => (backends = list)).on('disconnect', () => process.exit());

net
  .createServer((client) => {
    if (backends.length === 0) return client.destroy();
    const [host, port] = backends[turn++ % backends.length].split(':');
    const backend = net.connect({ host, port: Number(port), localAddress });
    client.pipe(backend).pipe(client);
    client.on('error', () => backend.destroy()).on('close', () => backend.destroy());
    backend.on('error', () => client.destroy());
  })
  .listen(Number(port), host, () => process.send('listening'));
