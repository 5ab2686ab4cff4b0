import { sharedCluster } from '../../lab/cluster';
import { KUBECONFIG, kubectl } from '../../lab/control-plane';
import { shell, until } from '../../lab/process';
import { codeBlock } from '../../support/docs';
import { consumerFolder, useLibrary } from './consumer';

test('the packed library works from CommonJS and ES modules, with types', async () => {
  const [commonJs, esModule] = await useLibrary('packed');
  expect(commonJs).toContain('checksum/configmap.site');
  expect(esModule).toBe(commonJs);
});

test("the README's quick start works from the packed package", async () => {
  await sharedCluster();
  const script = codeBlock('README.md', 'Quick start')
    .replace(/^npm install .*$/m, '')
    .replace('~/.kube/config', KUBECONFIG);
  expect(await shell(script, { cwd: consumerFolder('packed') })).toContain(
    'restarts, because ConfigMap site changed key index.html',
  );
  const page = () => kubectl(['get', '--raw', '/api/v1/namespaces/default/services/web:80/proxy/']);
  expect(await until('the page', page)).toBe('Ahoy\n');
});
