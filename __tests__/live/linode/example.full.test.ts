import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { chartFolder, describeWithCharts, useLocalCharts } from '../../lab/linode/charts';
import { standInProvider } from '../../lab/linode/provider';
import { run, scratch, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';

let root, tool, planned;
const valuesOf = (type) => planned.filter((change) => change.type === type).map(({ change }) => change.after);

describeWithCharts('with the charts in LAB_LINODE_CHARTS', () => {
  beforeAll(async () => {
    root = scratch('example');
    cpSync(join(__dirname, '..', '..', '..', 'stacks', 'linode'), root, { recursive: true });
    await run([process.execPath, EVENKEEL, 'synth'], { cwd: root });
    const env = { ...standInProvider(), TF_VAR_hub_password: 'correct horse battery' };
    tool = terraform(join(root, 'cdktf.out', 'stacks', 'linode'), { env });
    useLocalCharts(tool.folder);
    await tool.init();
    await tool.run(['workspace', 'new', 'staging']);
    planned = (await tool.plan(['-var=nodes=2', '-var=region=eu-central', '-var=server_type=g6-standard-4']))
      .resource_changes;
  });

  test('variables choose the count, type and region, and the workspace is in the name', () => {
    expect(valuesOf('linode_instance').map(({ type, region }) => `${type} ${region}`)).toEqual([
      ...Array(3).fill('g6-standard-2 eu-central'),
      ...Array(2).fill('g6-standard-4 eu-central'),
    ]);
    expect(valuesOf('linode_vpc')[0].label).toBe('notebooks-staging');
    expect(readdirSync(join(root, 'terraform.linode.tfstate.d'))).toEqual(['staging']);
  });

  test("JupyterHub's chart takes the values, and asks for the password", async () => {
    const {
      values,
      set_sensitive: [password],
    } = valuesOf('helm_release').find(({ name }) => name === 'jupyterhub');
    const files = values.map((text) => `--values=${write(join(scratch('values'), 'values.yaml'), text)}`);
    const chart = chartFolder('jupyterhub');
    const output = await run([
      'helm',
      'template',
      'jupyterhub',
      chart,
      '--kube-version=1.34.3',
      ...files,
      `--set-string=${password.name}=${password.value}`,
    ]);
    const objects = parseAllDocuments(output).map((document) => document.toJS());
    const { data } = objects.find((object) => object?.kind === 'Secret' && object.metadata.name === 'hub');
    expect(parseAllDocuments(atob(data['values.yaml']))[0].toJS().hub.config).toMatchObject({
      JupyterHub: { authenticator_class: 'shared-password' },
      SharedPasswordAuthenticator: { user_password: 'correct horse battery' },
    });
    expect(output).not.toContain('type: LoadBalancer');
  });

  test('a workspace that cannot be part of a label stops the plan', async () => {
    await tool.run(['workspace', 'new', 'My_Branch']);
    await expect(tool.plan()).rejects.toThrow(/"notebooks-My_Branch", must be lower-case/);
  });
});
