// usage: client.js JSON. Sends every kind of request at once. On SIGTERM it lets them end, and prints a tally of each.
const http = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { follow } = require('./balancer');
const { get, grpcClient, http2Client, webSocket } = require('./requests');

const LONGEST_RUN_MS = 60 * 60 * 1000;
const { routes, balancer, longSeconds } = JSON.parse(process.argv[2]);
const kinds = {};
const open = new Set();
let running = true;

function send(kind, request) {
  const tally = (kinds[kind] ??= { ok: 0, failed: 0, errors: [], bodies: {} });
  const count = async () => {
    try {
      const body = await request();
      tally.ok++;
      tally.bodies[body] = (tally.bodies[body] ?? 0) + 1;
    } catch (error) {
      if (tally.failed++ < 5) tally.errors.push(`${kind} ${new Date().toISOString()} ${error.message}`);
      await sleep(200);
    }
  };
  const sent = count().then(() => open.delete(sent));
  open.add(sent);
  return sent;
}

/** Starts a request at a steady rate, however long each takes. */
async function every(milliseconds, kind, request) {
  while (running) await Promise.all([void send(kind, request), sleep(milliseconds)]);
}

/** Keeps so many requests under way, each starting as the one before it ends. */
function busy(width, kind, request) {
  const loop = async (_, index) => {
    await sleep((index * 1000) / width);
    while (running) await send(kind, request);
  };
  Array.from({ length: width }, loop);
}

function start(route, { http: url, grpc, host }) {
  const [shortest] = longSeconds.map((seconds) => seconds * 1000);
  if (url) {
    const agent = new http.Agent({ keepAlive: true });
    every(100, `${route} new`, () => get(url, 0, { host }));
    busy(4, `${route} keep-alive`, () => get(url, 1000, { agent, host }));
    for (const seconds of longSeconds)
      every(seconds * 50, `${route} ${seconds} s`, () => get(url, seconds * 1000, { host }));
    every(shortest / 10, `${route} stream`, () => get(`${url}stream/`, shortest, { host }));
    every(shortest / 10, `${route} websocket`, () => webSocket(url, shortest, { host }));
  }
  if (grpc) {
    const [raw, client] = [http2Client(grpc, { host }), grpcClient(grpc, { host })];
    busy(3, `${route} http2`, () => raw(1000));
    busy(3, `${route} grpc`, () => client.wait(1000));
    busy(2, `${route} grpc stream`, () => client.stream(shortest));
  }
}

async function finish() {
  running = false;
  await Promise.all(open);
  process.stdout.write(JSON.stringify(kinds), () => process.exit());
}

async function main() {
  if (balancer) {
    const [pick, lag] = [await follow(balancer), balancer.seconds * 1000];
    every(125, 'balancer slow to remove', async () => get(pick(lag, lag), 0));
    every(125, 'balancer slow to add', async () => get(pick(lag, 1000), 0));
  }
  for (const [route, target] of Object.entries(routes)) start(route, target);
  process.on('SIGTERM', finish);
  setTimeout(finish, LONGEST_RUN_MS);
  console.error('started');
}
main();
