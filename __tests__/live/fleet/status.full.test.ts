import { join } from 'node:path';
import { stringify } from 'yaml';
import { namespace } from '../../lab/cluster';
import { KUBECONFIG } from '../../lab/control-plane';
import { startDockerHost } from '../../lab/docker-host';
import { cdktf, copyExample } from '../../lab/example';
import { scratch, shell, start, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';

async function applied(cwd, env, apply) {
  const evenkeel = (...args) => start([process.execPath, EVENKEEL, ...args], { cwd, env }).done;
  expect(await evenkeel('status')).toMatchObject({ code: 0, stdout: expect.stringContaining('not applied') });
  await apply();
  return evenkeel;
}

test('stacks/fleet goes through cdktf deploy, and status reports a container removed by hand with the command that restores it', async () => {
  const host = await startDockerHost();
  try {
    const cwd = scratch('example');
    // The example relies on the user's SSH settings, and its two hosts are one machine here.
    const { hostKey, identityFile, url } = host.connection;
    copyExample('fleet', cwd, {
      '{ url:': `{ hostKey: ${hostKey.trim()}, identityFile: ${identityFile}, url:`,
      "ledger-3, ports: ['8081": "ledger-3, ports: ['8083",
    });
    const env = { TF_VAR_east: url, TF_VAR_west: url, TF_VAR_image: 'lab.test/web:1' };
    const evenkeel = await applied(cwd, env, () => cdktf('deploy', ['fleet'], { cwd, env }));
    const before = await host.containers();

    await host.docker('rm', '-f', 'ledger-2');
    const { code, stdout } = await evenkeel('status');
    expect(stdout).toMatch(/ok +Container ledger-1 on east +lab.test\/web:1, healthy/);
    expect(stdout).toMatch(/broken +Container ledger-2 on east +missing/);
    expect(stdout).toMatch(/ok +Configuration +applied/);
    expect(code).toBe(1);

    await shell(`${/Run: (.*)/.exec(stdout)[1]} -auto-approve`, { cwd, env });
    expect(await host.containers()).toEqual({ ...before, 'ledger-2': expect.objectContaining({ running: true }) });
    expect(await evenkeel('status')).toMatchObject({ code: 0 });
  } finally {
    await host.powerOff();
  }
});

test("status reads workloads over the stack's own connection", async () => {
  const space = await namespace('status');
  const cwd = scratch('status');
  const web = { image: 'lab.test/web:1', command: webServer({ startSeconds: 0, prepare: 'true' }), port: 8080 };
  const declare = (workloads) => {
    const connection = { variables: { config: {} }, kubernetes: { configPath: '${var.config}' } };
    const stacks = { shop: { ...connection, namespace: space.name, workloads } };
    write(join(cwd, 'evenkeel.yaml'), stringify({ version: 1, stacks }));
  };
  const workloads = { kept: web, edited: { ...web, asManifest: true }, deleted: web };
  declare(workloads);
  const env = { TF_VAR_config: KUBECONFIG };
  const evenkeel = await applied(cwd, env, terraform(join(cwd, 'cdktf.out', 'stacks', 'shop'), { env }).apply);

  await space.kubectl(['delete', 'deployment', 'deleted']);
  await space.kubectl(['set', 'image', 'deployment/edited', '*=lab.test/web:2']);
  declare({ ...workloads, kept: { ...web, replicas: 2 } });
  const { code, stdout } = await evenkeel('status', '--json');
  await space.remove();
  const findings = Object.fromEntries(
    JSON.parse(stdout).stacks[0].findings.map(({ subject, state, detail }) => [
      subject.split('/').at(-1),
      `${state}: ${detail}`,
    ]),
  );
  expect(findings).toEqual({
    kept: 'ok: lab.test/web:1, 1 of 1 pods are available',
    edited: expect.stringContaining('changed by hand to lab.test/web:2 in place of lab.test/web:1'),
    deleted: 'broken: missing',
    Configuration: expect.stringMatching(/^pending: changes not applied: kubernetes_deployment_v1.kept/),
  });
  expect(code).toBe(1);
});
