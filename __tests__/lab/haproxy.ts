import { join } from 'node:path';
import { UNPACKED } from './docker-host';
import { HUB } from './network';
import { daemon, run, scratch, until, WORKER, write } from './process';

// Tells HAProxy its arguments, with $NAME read from the environment.
const TELL = `
const [socket, ...words] = process.argv.slice(1);
const command = words.join(' ').replace(/\\$(\\w+)/g, (_, name) => process.env[name]);
require('net').connect(socket).end(command + '\\n').pipe(process.stdout);`;

/** HAProxy with no checks and no retries, so that only hooks keep requests from a container that is down. */
export async function startBalancer(servers) {
  const port = 8020 + WORKER;
  const at = scratch('haproxy');
  const socket = join(at, 'admin');
  const configuration = `
    global
      stats socket ${socket} level admin
      maxconn 200
    listen fleet
      bind ${HUB}:${port}
      mode http
      retries 0
      timeout connect 1s
      timeout client 5s
      timeout server 5s
      ${Object.entries(servers)
        .map(([name, address]) => `server ${name} ${address} disabled`)
        .join('\n')}\n`;
  const command = [join(UNPACKED, 'usr/sbin/haproxy'), '-db', '-f', write(join(at, 'haproxy.cfg'), configuration)];
  const libraries = ['', 'x86_64-linux-gnu'].map((folder) => join(UNPACKED, 'usr/lib', folder));
  const pid = daemon('haproxy', command, { LD_LIBRARY_PATH: libraries.join(':') });
  const tell = (words) => ['node', '-e', TELL, socket, words];
  await until('HAProxy', () => run(tell('show info')));
  return {
    url: `http://${HUB}:${port}/`,
    tell,
    hooks: {
      beforeStop: tell('disable server fleet/$EVENKEEL_CONTAINER'),
      afterHealthy: tell('enable server fleet/$EVENKEEL_CONTAINER'),
      drainSeconds: 0.3,
    },
    /** The servers that get no traffic. */
    disabled: async () =>
      (await run(tell('show stat')))
        .split('\n')
        .filter((row) => row.includes(',MAINT,'))
        .map((row) => row.split(',')[1]),
    stop: () => process.kill(pid),
  };
}
