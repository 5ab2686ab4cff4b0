import { App } from 'cdktf';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'yaml';
import { loadApplication } from '../../lib';
import { tryEks } from '../../lib/cli/eks-trial';
import { underLoad } from '../../lib/cli/eks-trial/load';
import { trialProject } from '../../lib/cli/eks-trial/project';
import { folderWith } from '../support/stack';

afterEach(() => void jest.restoreAllMocks());

test('the trial states its cost, and makes nothing until that is accepted', async () => {
  const said = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const folder = join(folderWith({}), 'trial');
  await tryEks(folder, { region: 'us-east-1', from: '1.35' });
  expect([String(said.mock.calls).includes('US dollars'), existsSync(folder)]).toEqual([true, false]);
});

test("the trial's project synthesizes", () => {
  const folder = folderWith({ 'evenkeel.yaml': stringify(trialProject('trial', 'us-east-1', '1.35')) });
  const [cluster] = loadApplication(new App({ outdir: join(folder, 'out') }), join(folder, 'evenkeel.yaml'));
  expect(Object.keys(cluster.toTerraform().resource)).toEqual(
    expect.arrayContaining(['aws_eks_node_group', 'helm_release']),
  );
});

test('its load counts each request that fails', async () => {
  let served = 0;
  const server = createServer((_, response) => response.writeHead(++served === 2 ? 503 : 200).end()).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const { sent, failures } = await underLoad([`http://127.0.0.1:${(server.address() as any).port}/`], async () => {
    while (served < 3) await sleep(20);
  });
  server.close();
  expect([sent, failures]).toEqual([served, [expect.stringContaining('status 503')]]);
});
