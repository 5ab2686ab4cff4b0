// What the proxy costs beside the bare server, in a pod on a real kubelet.
import { readdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import { namespace } from '../__tests__/lab/cluster';
import { loadImages } from '../__tests__/lab/images';
import { project } from '../__tests__/lab/terraform';
import { trafficImages } from '../__tests__/lab/traffic';
import { get } from '../__tests__/lab/traffic/requests';
import { RolloutStack, Workload } from '../dist';
import { PROXY_PORT } from '../dist/contracts/proxy';
import { median, type Row } from './measure';

const REQUESTS = 500;
const CONNECTIONS = 50;

export async function proxy(): Promise<Row[]> {
  const space = await namespace('proxy');
  await loadImages(await trafficImages());
  const tf = project('proxy');
  await tf.synth((app) => {
    const stack = new RolloutStack(app, 'main', { namespace: space.name });
    new Workload(stack, 'web', { image: 'lab.test/server:1', port: 8080, rollout: { proxy: true } });
  });
  await tf.apply();
  const [{ status }] = (await space.get('pods')).items;
  const [bare, proxied] = [8080, PROXY_PORT].map((port) => `http://${status.podIP}:${port}/`);

  const rows: Row[] = [];
  for (const [kind, agent] of [
    ['an open', new http.Agent({ keepAlive: true })],
    ['a new', false],
  ] as const) {
    const times = [[], []];
    for (let round = 0; round < REQUESTS; round++) {
      for (const [side, url] of [bare, proxied].entries()) {
        const began = performance.now();
        await get(url, 10, { agent });
        times[side].push((performance.now() - began) / 1000);
      }
    }
    const [baseline, ours] = times.map(median);
    rows.push({
      work: `a 10 ms request on ${kind} connection, bare and through the proxy`,
      unit: 's',
      baseline,
      ours,
      target: 1.1,
    });
  }

  await Promise.all(Array.from({ length: CONNECTIONS }, () => get(proxied, 1000)));
  rows.push({
    work: `the proxy's peak memory, with ${CONNECTIONS} requests at once`,
    unit: 'MB',
    ours: peakMegabytes(status.podIP),
    target: 20,
  });
  await space.remove();
  return rows;
}

/** The peak resident memory of the proxy's processes in one pod: HAProxy, and the shell that starts it. */
function peakMegabytes(podAddress: string): number {
  const read = (pid, file) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  const pids = readdirSync('/proc').filter((pid) => read(pid, 'environ').split('\0').includes(`POD_IP=${podAddress}`));
  if (pids.length !== 2) throw new Error(`The proxy has ${pids.length} processes.`);
  return pids.reduce((sum, pid) => sum + Number(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))[1]) / 1024, 0);
}
