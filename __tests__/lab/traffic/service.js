// The gRPC service of the lab's server. Its messages are plain text.
const method = (name, responseStream) => ({
  path: `/lab.Slow/${name}`,
  requestStream: false,
  responseStream,
  requestSerialize: Buffer.from,
  requestDeserialize: String,
  responseSerialize: Buffer.from,
  responseDeserialize: String,
});

exports.SERVICE = { wait: method('Wait', false), stream: method('Stream', true) };
