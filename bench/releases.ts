// What a bad release costs users at 50 requests a second to three pods, beside `helm upgrade --atomic`.
import { join } from 'node:path';
import { KUBECONFIG } from '../__tests__/lab/control-plane';
import { FLAKY, flakyApp, flakyNamespace } from '../__tests__/lab/flaky';
import { underLoad } from '../__tests__/lab/load';
import { scratch, sleep, start, write } from '../__tests__/lab/process';
import type { Row } from './measure';

/** Each release is watched for this long after its command ends, since a bad one may still be running. */
const AFTERWARDS_SECONDS = 10;
const RELEASES = [
  { work: 'config that crashes', values: { GREETING: 'crash' }, target: 0 },
  {
    work: 'always answers 500',
    values: { FAIL_EVERY: '1' },
    props: { healthCheck: { http: { port: 8080 } } },
    target: 0,
  },
  { work: 'fails a fifth of requests', values: { FAIL_EVERY: '5' }, target: 10 },
];

/** A chart as a careful author writes it: with a checksum, a probe, a drain and a surge. */
function writeChart(folder: string, values: object): void {
  const [metadata, labels] = [{ name: 'web' }, { app: 'web' }];
  const container = {
    name: 'web',
    ...FLAKY,
    envFrom: [{ configMapRef: metadata }],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 },
    lifecycle: { preStop: { sleep: { seconds: 5 } } },
  };
  const template = {
    metadata: { labels, annotations: { checksum: JSON.stringify(values) } },
    spec: { containers: [container] },
  };
  const strategy = { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } };
  const objects = [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: values },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: { type: 'NodePort', selector: labels, ports: [{ port: 8080 }] },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { replicas: 3, selector: { matchLabels: labels }, strategy, template },
    },
  ];
  write(join(folder, 'Chart.yaml'), { apiVersion: 'v2', name: 'web', version: '1.0.0' });
  for (const object of objects)
    write(join(folder, 'templates', `${object.kind}.yaml`), JSON.stringify(object, null, 1));
}

export async function releases(): Promise<Row[]> {
  const app = await flakyApp('ours', { rollout: { proxy: true, canary: true } });
  const [space, chart] = [await flakyNamespace('helm'), scratch('chart')];
  const helm = (values: object) => {
    writeChart(chart, values);
    return start([
      'helm',
      'upgrade',
      'web',
      chart,
      '--install',
      '--atomic',
      '--timeout=30s',
      '-n',
      space.name,
      '--kubeconfig',
      KUBECONFIG,
    ]).done;
  };
  const cost = (url: string, release: () => Promise<{ code: number }>) =>
    underLoad(url, async () => {
      const { code } = await release();
      await sleep(AFTERWARDS_SECONDS * 1000);
      return code;
    });

  const rows: Row[] = [];
  for (const { work, values, props, target } of RELEASES) {
    await Promise.all([helm({ GREETING: 'hello' }), app.synth(values, props)]);
    const url = await space.url('web');
    const [ours, theirs] = await Promise.all([cost(app.url, () => app.tf.tryApply()), cost(url, () => helm(values))]);
    if (ours.result === 0) throw new Error(`A release that ${work} went out.`);
    const baseline = `helm --atomic loses ${theirs.failed} and exits with ${theirs.result}`;
    rows.push({ work: `lost to a release: ${work} (${baseline})`, unit: 'requests', ours: ours.failed, target });
  }
  await Promise.all([space.remove(), app.space.remove()]);
  return rows;
}
