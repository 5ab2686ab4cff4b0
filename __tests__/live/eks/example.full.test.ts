import { kubectl, kubectlJson } from '../../lab/control-plane';
import { AUTOSCALER_IMAGE, eksLab } from '../../lab/eks';
import { cdktf, copyExample } from '../../lab/example';
import { fetchBytes } from '../../lab/load';
import { webServer } from '../../lab/web-server';

let lab;
beforeAll(async () => (lab = await eksLab('1.33')));
afterAll(() => lab.stop());

test('stacks/eks goes through cdktf deploy and cdktf destroy', async () => {
  // The lab has one cluster name, and its own images.
  copyExample('eks', lab.root, {
    demo: 'prod',
    "version: '1.35'": "version: '1.33'",
    'autoscaler: true': `autoscaler: { image: '${AUTOSCALER_IMAGE}' }`,
    'image: nginxinc/nginx-unprivileged:1.27': `image: 'lab.test/web:1', command: ${JSON.stringify(webServer())}`,
  });
  await lab.evenkeel('pin');
  const project = { cwd: lab.root, env: lab.env };
  expect(await cdktf('deploy', ['eks', 'eks-web'], project)).toContain('Deployment web has rolled out');

  expect([await lab.sizes('prod-general-blue'), await lab.managedSizes()]).toEqual(['2/3/10: 3', ['0/0/20: 0']]);
  const { items } = await kubectlJson(['get', 'pods', '--selector=app.kubernetes.io/name=web']);
  const pages = await Promise.all(items.map(({ status }) => fetchBytes(`http://${status.podIP}:8080/`)));
  expect(pages.map(String)).toEqual(['hello\n', 'hello\n']);
  expect(await lab.stack('eks').changes()).toEqual([]);

  await cdktf('destroy', ['eks', 'eks-web', '--skip-synth'], project);
  expect(await kubectl(['get', 'deployments', '--all-namespaces', '-o', 'name'])).toBe('');
  expect(await lab.stack('eks').run(['state', 'list'])).toBe('');
}, 900_000);
