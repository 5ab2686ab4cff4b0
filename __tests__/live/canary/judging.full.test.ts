import { join } from 'node:path';
import { KUBECONFIG } from '../../lab/control-plane';
import { COUNTERS, flakyApp } from '../../lab/flaky';
import { fetchBytes } from '../../lab/load';
import { daemon, LAB_TOOLS, scratch, until, write } from '../../lab/process';
import { withLeastRole } from '../workloads/least-role';

/** A real Prometheus, which finds a namespace's pods and reads them each second. Gives its URL. */
async function startPrometheus(namespace) {
  const [at, url] = [scratch('prometheus'), 'http://127.0.0.1:9090'];
  const pods = {
    job_name: 'pods',
    kubernetes_sd_configs: [{ role: 'pod', kubeconfig_file: KUBECONFIG, namespaces: { names: [namespace] } }],
    relabel_configs: [{ source_labels: ['__meta_kubernetes_pod_name'], target_label: 'pod' }],
  };
  const configuration = write(join(at, 'prometheus.yml'), {
    global: { scrape_interval: '1s' },
    scrape_configs: [pods],
  });
  const program = join(LAB_TOOLS, 'prometheus', 'bin', 'prometheus');
  daemon('prometheus', [
    program,
    `--config.file=${configuration}`,
    `--storage.tsdb.path=${at}/data`,
    `--web.listen-address=${new URL(url).host}`,
  ]);
  await until('Prometheus', () => fetchBytes(`${url}/-/ready`));
  return url;
}

test.concurrent("the proxy's counts stop a release that is slow, or that fails 1 in 50", async () => {
  const app = await flakyApp('proxy', { rollout: { proxy: true, canary: true } });
  const slow = await app.release('three times slower', { MILLISECONDS: 60 });
  expect(slow.output).toMatch(/failed: after \d+ s, it is slower than the old pods. By the proxy's counts/);
  const rare = await app.release('fails 1 in 50', { FAIL_EVERY: 50 });
  expect(rare.output).toMatch(/failed: after \d+ s, it fails more requests than the old pods/);
});

test.concurrent('a good release passes where old and new both fail 1 in 100, and can be undone by hand', async () => {
  const canary = { seconds: 40, metrics: { port: 8080, ...COUNTERS } };
  const app = await flakyApp(
    'good',
    { rollout: { proxy: true, canary }, healthCheck: { http: { port: 8080 } } },
    { FAIL_EVERY: 100 },
  );
  const good = await app.release('good, with 1% errors', { GREETING: 'bonjour' }, {}, await withLeastRole(app.space));
  expect(good.output).toMatch(/web passed. By the proxy's counts[^]*web passed. By the pods' metrics/);
  expect(good).toMatchObject({ code: 0, last: 'bonjour' });
  expect(good.errors.filter((error) => !error.endsWith('HTTP 500'))).toEqual([]);
  expect(await app.tf.changes()).toEqual([]);

  expect(await app.evenkeel('undo')).toMatchObject({
    code: 0,
    output: expect.stringContaining('Revert this in the code first: ConfigMap site.'),
  });
  await until('the old config', async () => String(await fetchBytes(app.url)) === 'hello');
});

test.concurrent('Prometheus stops a release that fails 1 in 20, and a late crash is stopped too', async () => {
  const app = await flakyApp('prometheus');
  const url = await startPrometheus(app.space.name);
  const queries = Object.entries(COUNTERS).map(([name, series]) => [name, `sum by (pod) (${series})`]);
  const rollout = { canary: { prometheus: { url, ...Object.fromEntries(queries) } } };
  const failing = await app.release('fails 1 in 20, by Prometheus', { FAIL_EVERY: 20 }, { rollout });
  expect(failing.output).toMatch(/failed: after \d+ s, it fails more requests than the old pods. By Prometheus/);
  const crash = await app.release('crashes after 20 s', { CRASH_AFTER_SECONDS: 20 }, { rollout });
  expect(crash.output).toMatch(/failed: after \d+ s, its container web ended \(Error, exit code 7\)/);
});
