// One request of each kind. None is ever retried, and each gives the server's greeting or throws.
const grpc = require('@grpc/grpc-js');
const { once } = require('node:events');
const http = require('node:http');
const http2 = require('node:http2');
const { buffer, text } = require('node:stream/consumers');
const { WebSocket } = require('ws');
const { SERVICE } = require('./service');

/** How late an answer may be. A request to a pod that has gone gets none at all. */
const LATE_MS = 8000;
const limit = (milliseconds) => AbortSignal.timeout(milliseconds + LATE_MS);

exports.get = async (url, milliseconds, { agent = false, host } = {}) => {
  const options = { agent, signal: limit(milliseconds), headers: host && { host } };
  const [response] = await once(
    http.get(`${url}${milliseconds}`, options).on('error', () => {}),
    'response',
  );
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
  return body.split('\n')[0];
};

exports.webSocket = async (url, milliseconds, { host }) => {
  const socket = new WebSocket(`${url}${milliseconds}`, { headers: host && { host } });
  let greeting;
  socket.on('message', (message) => (greeting = String(message))).on('error', () => {});
  const [code] = await once(socket, 'close', { signal: limit(milliseconds) }).finally(() => socket.terminate());
  if (code !== 1000) throw new Error(`closed with ${code}`);
  return greeting;
};

/** Streams on one HTTP/2 connection, with no library to smooth anything over. It connects again once told to leave. */
exports.http2Client = (url, { host }) => {
  let session;
  return async function request(milliseconds) {
    if (!session || session.closed || session.destroyed) session = http2.connect(url).on('error', () => {});
    const used = session;
    const headers = {
      ':method': 'POST',
      ':path': SERVICE.wait.path,
      'content-type': 'application/grpc',
      te: 'trailers',
    };
    const stream = used.request({ ...headers, ...(host && { ':authority': host }) }, { signal: limit(milliseconds) });
    let status, unsent;
    stream.on('frameError', () => (unsent = true));
    stream.on('trailers', (trailers) => (status = trailers['grpc-status']));
    stream.end(Buffer.from([0, 0, 0, 0, String(milliseconds).length, ...Buffer.from(String(milliseconds))]));
    try {
      const body = await buffer(stream);
      if (status !== '0') throw new Error('the stream was cut');
      return String(body.subarray(5));
    } catch (error) {
      // GOAWAY came while the request was still in this process's own queue, so it has yet to be sent at all.
      if (unsent && used.closed) return request(milliseconds);
      used.close();
      throw error;
    }
  };
};

/**
 * A stock client with no retry policy. Like every gRPC client, it moves a call to a new connection if it was told to
 * leave the old one before any server had seen that call.
 */
exports.grpcClient = (url, { host }) => {
  const Client = grpc.makeGenericClientConstructor(SERVICE, 'Slow');
  const client = new Client(`ipv4:${new URL(url).host}`, grpc.credentials.createInsecure(), {
    'grpc.use_local_subchannel_pool': 1,
    ...(host && { 'grpc.default_authority': host }),
  });
  const options = (milliseconds) => ({ deadline: Date.now() + milliseconds + LATE_MS });
  return {
    wait: (milliseconds) =>
      new Promise((resolve, reject) =>
        client.wait(String(milliseconds), options(milliseconds), (error, answer) =>
          error ? reject(error) : resolve(answer),
        ),
      ),
    async stream(milliseconds) {
      const call = client.stream(String(milliseconds), options(milliseconds));
      const [[{ metadata }], messages] = await Promise.all([once(call, 'status'), call.toArray()]);
      if (metadata.get('ended')[0] !== 'well') throw new Error('the trailers were lost');
      return messages[0];
    },
  };
};
