import { KUBECONFIG } from '../../lab/control-plane';
import { shell } from '../../lab/process';
import { shopProject } from './project';

test('plan applies nothing, deploy reads as a few lines, and status gives causes and advice that works', async () => {
  const { space, root, edit, cli } = await shopProject({ variables: { tag: { default: '1' } } });
  const web = { image: 'lab.test/web:${var.tag}', rollout: { gatePatienceSeconds: 3 } };
  const image = async () => (await space.get('deployment', 'web')).spec.template.spec.containers[0].image;
  const said = async (code, ...args) => {
    const result = await cli(...args);
    expect(result).toMatchObject({ code });
    return result.output;
  };
  edit(web);
  expect(await said(0, 'plan')).toContain('Deployment web is new.');
  expect(await space.kubectl(['get', 'deployments', '-o', 'name'])).toBe('');

  const first = await said(0, 'deploy', '-y', '--var', 'tag=2');
  expect(first).toContain('Stack shop is deployed: 4 added.');
  expect(first).not.toMatch(/terraform_data|Unhealthy|evenkeel-live/);
  expect(await said(0, 'status')).toMatch(/ok +Configuration +applied/);

  await space.kubectl(['delete', 'deployment', 'web']);
  const [, advice] = /Run: (.*)/.exec(await said(1, 'status'));
  await shell(`${advice} -auto-approve`, { cwd: root, env: { KUBE_CONFIG_PATH: KUBECONFIG } });
  expect(await image()).toBe('lab.test/web:2');
  // That apply was not a deploy, so status no longer knows the tag.
  expect(await said(0, 'status')).not.toContain('Run:');

  edit({ ...web, rollout: { canRunTwice: false } });
  expect(await said(2, 'plan')).toContain('--allow kubernetes_deployment_v1.web');

  edit({ ...web, command: ['sh', '-c', 'echo no database; exit 3'] });
  expect((await said(1, 'deploy', '-y', '--var', 'tag=2')).match(/\| no database/g)).toHaveLength(1);
  const broken = await said(1, 'status');
  expect(broken).toMatch(/broken .*exit code 3/);
  expect(broken).not.toContain('Run:');
});
