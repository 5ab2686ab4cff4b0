// A server on port 8080 that is as bad as its environment says, and serves its own counts at /metrics.
const http = require('node:http');

const { FAIL_EVERY = 0, MILLISECONDS = 20, CRASH_AFTER_SECONDS, GREETING = 'hello' } = process.env;
const counts = { 200: 0, 500: 0, seconds: 0 };
let received = 0;

if (GREETING === 'crash') throw new Error('cannot greet with that');
if (CRASH_AFTER_SECONDS) setTimeout(() => process.exit(7), CRASH_AFTER_SECONDS * 1000);
process.on('SIGTERM', () => process.exit());

const metrics = () => `requests_total{code="200"} ${counts[200]}
requests_total{code="500"} ${counts[500]}
request_seconds_total ${counts.seconds}
`;

http
  .createServer((request, response) => {
    if (request.url === '/metrics') return response.setHeader('Content-Type', 'text/plain').end(metrics());
    const began = performance.now();
    const status = ++received % FAIL_EVERY === 0 ? 500 : 200;
    setTimeout(() => {
      counts[status]++;
      counts.seconds += (performance.now() - began) / 1000;
      response.writeHead(status).end(GREETING);
    }, Number(MILLISECONDS));
  })
  .listen(8080);
