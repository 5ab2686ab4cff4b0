// A load balancer outside the cluster, which sends straight to pods and is slow to notice them come and go.
const { once } = require('node:events');
const { readFileSync } = require('node:fs');
const https = require('node:https');
const { json } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');

/** Follows a Service's ready endpoints. `pick(addMs, removeMs)` gives the URL of one that such a balancer would use. */
exports.follow = async ({ server, kubeconfig, namespace, service }) => {
  const config = readFileSync(kubeconfig, 'utf8');
  const field = (name) => Buffer.from(new RegExp(`${name}-data: (\\S+)`).exec(config)[1], 'base64');
  const tls = { ca: field('certificate-authority'), cert: field('client-certificate'), key: field('client-key') };
  const agent = new https.Agent({ ...tls, keepAlive: true });
  const url = `${server}/apis/discovery.k8s.io/v1/namespaces/${namespace}/endpointslices?labelSelector=kubernetes.io/service-name=${service}`;
  const targets = new Map();

  async function look(now) {
    const [response] = await once(
      https.get(url, { agent, signal: AbortSignal.timeout(5000) }).on('error', () => {}),
      'response',
    );
    const ready = (await json(response)).items.flatMap(({ endpoints, ports }) =>
      (endpoints ?? [])
        .filter(({ conditions }) => conditions.ready)
        .map(({ addresses }) => `http://${addresses[0]}:${ports[0].port}/`),
    );
    for (const [target, times] of targets) if (!ready.includes(target)) times.to = Math.min(times.to, now);
    for (const target of ready) targets.set(target, { from: targets.get(target)?.from ?? now, to: Infinity });
  }
  await look(0);
  void (async () => {
    // While the API server is away, a balancer keeps what it knows.
    for (;;) await sleep(250).then(() => look(Date.now()).catch(() => {}));
  })();

  let turn = 0;
  return (addMs, removeMs) => {
    const live = [...targets].filter(([, { from, to }]) => from + addMs <= Date.now() && Date.now() < to + removeMs);
    if (live.length === 0) throw new Error('the balancer has no target');
    return live[turn++ % live.length][0];
  };
};
