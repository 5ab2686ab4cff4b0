import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KUBECONFIG } from '../../lab/control-plane';
import { underLoad } from '../../lab/load';
import { HUB } from '../../lab/network';
import { report, run, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { httpProxy } from '../../support/network';
import { shopProject } from './project';

test('a rollout and a check of its pods pass with the API server reachable only through a proxy', async () => {
  const healthChecks = {
    page: { guards: ['web'], kubernetes: { deployment: 'web' }, http: { port: 8080 }, successes: 1 },
  };
  const { space, root, folder, edit } = await shopProject({ healthChecks });
  // The server's certificate holds this name, and nothing outside the cluster resolves it.
  const kubeconfig = write(
    join(root, 'kubeconfig'),
    readFileSync(KUBECONFIG, 'utf8').replace(HUB, 'kubernetes.default.svc'),
  );
  const proxy = await httpProxy({ login: 'me:secret', target: () => HUB });
  const env = {
    ...withoutChecksums(),
    KUBE_CONFIG_PATH: kubeconfig,
    HTTPS_PROXY: `http://me:secret@127.0.0.1:${proxy.port}`,
  };
  const tool = terraform(folder, { env });
  const synth = () => run([EVENKEEL, 'synth'], { cwd: root });
  await synth();
  await tool.init();
  await tool.apply();

  edit({ greeting: 'proxied' });
  await synth();
  expect(await tool.tryApply([], { HTTPS_PROXY: '' })).toMatchObject({ code: 1 });
  const load = await underLoad(await space.url('web'), () => tool.apply());
  report(`a rollout through a proxy: ${load.failed} of ${load.ok + load.failed} failed`);
  expect(load).toMatchObject({ failed: 0, last: 'proxied' });
  expect(await tool.changes()).toEqual([]);
});
