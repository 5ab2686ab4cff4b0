// A server that exits at once on SIGTERM. With PROTOCOL=grpc it serves gRPC, and otherwise HTTP/1.1 and WebSockets.
// Every request names the milliseconds that it should take, and every answer is $GREETING.
const grpc = require('@grpc/grpc-js');
const http = require('node:http');
const { WebSocketServer } = require('ws');
const { SERVICE } = require('./service');

const { PROTOCOL, GREETING = 'hello', PORT = '8080' } = process.env;
const millisecondsOf = ({ url }) => Number(url.split('/').at(-1)) || 0;

/** Sends the greeting four times a second until the time is up. */
function tick(milliseconds, send, end) {
  const ticker = setInterval(() => send(GREETING), 250);
  setTimeout(() => (clearInterval(ticker), end()), milliseconds);
}

if (PROTOCOL === 'grpc') {
  const server = new grpc.Server();
  server.addService(SERVICE, {
    wait: ({ request }, answer) => setTimeout(() => answer(null, GREETING), Number(request)),
    stream(call) {
      const trailers = new grpc.Metadata();
      trailers.set('ended', 'well');
      tick(
        Number(call.request),
        (text) => call.write(text),
        () => call.end(trailers),
      );
    },
  });
  server.bindAsync(`0.0.0.0:${PORT}`, grpc.ServerCredentials.createInsecure(), () => {});
} else {
  const server = http.createServer((request, response) => {
    if (!request.url.startsWith('/stream/')) return setTimeout(() => response.end(GREETING), millisecondsOf(request));
    tick(
      millisecondsOf(request),
      (text) => response.write(`${text}\n`),
      () => response.end(),
    );
  });
  new WebSocketServer({ server }).on('connection', (socket, request) => {
    socket.on('error', () => {});
    tick(
      millisecondsOf(request),
      (text) => socket.send(text),
      () => socket.close(1000),
    );
  });
  server.listen(Number(PORT));
}
if (!process.env.IGNORE_SIGTERM) process.on('SIGTERM', () => process.exit(Number(process.env.EXIT_CODE ?? 0)));
