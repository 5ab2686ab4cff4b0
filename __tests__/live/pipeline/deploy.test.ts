import { KUBECONFIG } from '../../lab/control-plane';
import { start, until } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';
import { shopProject } from './project';

test('deploy asks on a terminal, stops at downtime, ends cleanly on Ctrl-C, and destroy removes all', async () => {
  const { space, root, edit, cli, startCli } = await shopProject();
  expect(await cli('deploy')).toMatchObject({ code: 1, output: expect.stringContaining('Add --auto-approve') });

  const onTerminal = (input) =>
    start(['script', '-qec', `${EVENKEEL} deploy`, '/dev/null'], {
      cwd: root,
      input,
      env: { KUBE_CONFIG_PATH: KUBECONFIG },
    }).done;
  const first = await onTerminal('y\n');
  expect(first).toMatchObject({ code: 0, output: expect.stringContaining('Apply stack shop? [y/N]') });
  expect(first.output).toMatch(/\d+s {2}Waiting for Deployment web/);
  expect(await space.kubectl(['get', 'events', '--field-selector=source=evenkeel'])).toContain('RolloutComplete');
  const pods = await space.pods();

  edit({ greeting: 'bonjour', rollout: { canRunTwice: false } });
  expect(await cli('deploy', '-y')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('--allow kubernetes_deployment_v1.web'),
  });
  expect(await space.pods()).toEqual(pods);

  edit({ image: 'lab.test/web:typo', rollout: { gatePatienceSeconds: 300 } });
  const stuck = startCli('deploy', '-y');
  await until('the gate', () => stuck.seen.output.includes('cannot pull image'));
  stuck.child.kill('SIGINT');
  const stopped = await stuck.done;
  expect(stopped).toMatchObject({ code: 1, output: expect.stringContaining('Stopped. Run the same command again') });
  expect(stopped.output).not.toContain('\u001b');
  expect((await cli('status')).code).toBe(1);

  edit({ greeting: 'bonjour' });
  expect(await cli('deploy', '-y')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ConfigMap site changed key GREETING'),
  });
  expect((await cli('status')).code).toBe(0);

  expect((await cli('destroy', '-y')).code).toBe(0);
  expect(await space.kubectl(['get', 'deployments,services', '-o', 'name'])).toBe('');
});

test('deploy runs OpenTofu', async () => {
  const { cli } = await shopProject();
  expect(await cli('deploy', '-y', '--tofu')).toMatchObject({
    code: 0,
    output: expect.stringContaining('web has rolled out'),
  });
});
