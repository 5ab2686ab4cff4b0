import { once } from 'node:events';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { HUB } from '../network';
import { until } from '../process';

/**
 * Starts a Deployment whose pod looks up a Service's name five times a second, and reports each outcome to the test.
 * A lookup has 2 s, and busybox would first ask again after 2.5 s.
 */
export async function startResolver(cluster) {
  let reports = [];
  const server = net.createServer(async (socket) => {
    const line = await text(socket).catch(() => '');
    if (line) reports.push({ at: Date.now(), line: line.trim() });
  });
  await once(server.listen(0, HUB), 'listening');
  const { port } = server.address() as net.AddressInfo;
  const script = `trap exit TERM
    while :; do
      said=$(timeout 2 nslookup -type=a kubernetes.default.svc.cluster.local. 2>&1)
      case $said in *'Address: 10.96.0.1'*) said=resolved ;; *) said="$(date +%T) $HOSTNAME failed: $said" ;; esac
      echo "$said" | nc ${HUB} ${port}
      sleep 0.2
    done`;
  const labels = { app: 'resolver' };
  const resources = { requests: { cpu: '200m' } };
  const container = { name: 'resolver', image: 'lab.test/web:1', command: ['sh', '-c', script], resources };
  const spec = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [container] } },
  };
  await cluster.kubectl(['-n', 'kube-system', 'rollout', 'status', 'deployment/coredns', '--timeout=120s']);
  await cluster.kubectl(['apply', '-f', '-'], {
    input: JSON.stringify({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'resolver' }, spec }),
  });
  await until('a name to resolve', () => reports.some(({ line }) => line === 'resolved'));

  return {
    /** Counts the lookups during `change`. `silence` is the longest time with no report, in seconds. */
    async during(change) {
      const began = Date.now();
      reports = [];
      const result = await change();
      const times = [began, ...reports.map(({ at }) => at), Date.now()];
      const silence = Math.max(...times.slice(1).map((time, index) => time - times[index])) / 1000;
      const failures = reports.map(({ line }) => line).filter((line) => line !== 'resolved');
      return { result, lookups: reports.length, failures, silence };
    },
    /** Runs the control: with no CoreDNS, lookups must be seen to fail. */
    async control() {
      reports = [];
      await cluster.kubectl(['-n', 'kube-system', 'scale', 'deployment/coredns', '--replicas=0']);
      await until('a lookup to fail', () => reports.some(({ line }) => line.includes('failed')), 30);
    },
    stop: () => server.close(),
  };
}
