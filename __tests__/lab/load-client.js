// usage: load-client.js URL. Opens a new connection every 20 ms, never retries, and prints a tally on SIGTERM.
const http = require('node:http');
const { text } = require('node:stream/consumers');

const LONGEST_RUN_MS = 30 * 60 * 1000;
const tally = { ok: 0, failed: 0, errors: [], bodies: {}, last: null };
const open = new Set();

async function request() {
  try {
    const options = { agent: false, signal: AbortSignal.timeout(2000) };
    const response = await new Promise((resolve, reject) =>
      http.get(process.argv[2], options, resolve).on('error', reject),
    );
    const body = (await text(response)).trim();
    if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
    tally.ok++;
    tally.last = body;
    tally.bodies[body] = (tally.bodies[body] ?? 0) + 1;
  } catch (error) {
    if (tally.failed++ < 10) tally.errors.push(`${new Date().toISOString()} ${error.code ?? error.message}`);
  }
}

const ticker = setInterval(() => {
  const sent = request().then(() => open.delete(sent));
  open.add(sent);
}, 20);

async function finish() {
  clearInterval(ticker);
  await Promise.all(open);
  process.stdout.write(JSON.stringify(tally), () => process.exit());
}
process.on('SIGTERM', finish);
setTimeout(finish, LONGEST_RUN_MS);
console.error('started');
