// The lab has no image of any add-on or of JupyterHub, so their charts are installed and no pod of theirs is waited for.
import { join } from 'node:path';
import { cdktf, copyExample } from '../../lab/example';
import { describeWithCharts, useLocalCharts } from '../../lab/linode/charts';
import { startLinode } from '../../lab/linode/cloud';
import { withCloudController } from '../../lab/linode/cloud-controller';
import { VPC_CIDR } from '../../lab/linode/machine';
import { pinLabSoftware } from '../../lab/linode/software';
import { run, scratch, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';

let linode;
describeWithCharts('with the charts in LAB_LINODE_CHARTS', () => {
  beforeAll(async () => (linode = await startLinode(['1.34.3'])));
  afterAll(() => linode.stop());

  test('stacks/linode goes through cdktf deploy', async () => {
    const cwd = scratch('example');
    copyExample('linode', cwd, {
      'perWorkspace: true': `perWorkspace: true
        controlPlane: { count: 1 }
        network: { vpcCidr: ${VPC_CIDR} }`,
      'version: 1.36.4': 'version: 1.34.3',
      'createNamespace: true': `createNamespace: true
        atomic: false
        release: { disable_webhooks: true }`,
    });
    const variables = { TF_VAR_nodes: '1', TF_VAR_hub_password: 'correct horse battery' };
    const env = { ...linode.env, ...variables, EVENKEEL_SKIP_GATES: 'jupyterhub,tigera-operator' };
    await run([EVENKEEL, 'pin'], { cwd });
    pinLabSoftware(cwd, 'linode/notebooks');
    await run([EVENKEEL, 'synth'], { cwd });
    const tool = terraform(join(cwd, 'cdktf.out', 'stacks', 'linode'), { env });
    useLocalCharts(tool.folder);

    const output = await withCloudController(linode, () => cdktf('deploy', ['linode'], { cwd, env }));
    expect(output).not.toContain(variables.TF_VAR_hub_password);
    const kubeconfig = write(join(cwd, 'kubeconfig'), await tool.run(['output', '-raw', 'notebooks_kubeconfig']));
    const kubectl = (...args) => run(['kubectl', `--kubeconfig=${kubeconfig}`, ...args, '-o', 'name']);
    expect(await kubectl('wait', '--for=condition=Ready', 'nodes', '--all')).toMatch(/-cp-1-.*\n.*-main-1-/);
    expect(await kubectl('-n', 'jupyterhub', 'get', 'deployments')).toContain('deployment.apps/hub');
    expect(await tool.changes()).toEqual([]);
  });
});
