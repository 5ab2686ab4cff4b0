import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { githubWorkflow, WORKFLOW_PATH } from '../../../lib/cli/ci';
import { KUBECONFIG } from '../../lab/control-plane';
import { fetchBytes } from '../../lab/load';
import { startMoto } from '../../lab/moto';
import { LAB_TOOLS, run, scratch, shell, until, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { shopProject } from './project';

test.each([undefined, 'self-hosted,linux'])('the workflow for runner %s passes actionlint', async (runner) => {
  const file = write(join(scratch('workflow'), WORKFLOW_PATH), githubWorkflow(runner));
  expect(await run([join(LAB_TOOLS, 'actionlint/bin/actionlint'), file])).toBe('');
});

test("the workflow's own scripts save a plan in one folder, and apply it in another, with state in S3", async () => {
  const moto = await startMoto({ port: 5077 });
  await fetch(`${moto.url}/state`, { method: 'PUT' });
  const s3 = {
    bucket: 'state',
    key: 'shop',
    use_path_style: true,
    use_lockfile: true,
    skip_requesting_account_id: true,
  };
  const { space, root } = await shopProject({ backend: { s3 } });

  // Stand-ins for npm and for GitHub's store of artifacts.
  const [bin, applier] = [scratch('bin'), scratch('applier')];
  write(join(bin, 'npm'), `#!/bin/sh\nmkdir -p node_modules/.bin && ln -s ${EVENKEEL} node_modules/.bin/evenkeel\n`);
  write(join(bin, 'gh'), `#!/bin/sh\nif [ "$1" = api ]; then echo 1; else cp ${bin}/plan.tgz.gpg .; fi\n`);
  await shell(`chmod +x ${bin}/*`);
  const env = {
    ...moto.env,
    PATH: `${bin}:${process.env.PATH}`,
    KUBE_CONFIG_PATH: KUBECONFIG,
    RUNNER_TEMP: bin,
    GNUPGHOME: bin,
    PASSPHRASE: 'lab',
  };
  const { jobs } = parse(githubWorkflow());
  const step = (job, name, cwd) =>
    run(['bash', '-eo', 'pipefail', '-c', jobs[job].steps.find((one) => one.name === name).run], { cwd, env });

  await step('plan', 'Plan and review', root);
  expect(readFileSync(join(root, 'review.md'), 'utf8')).toMatch(/no downtime found[^]*```mermaid/);
  await step('plan', 'Encrypt the plan', root);
  cpSync(join(root, 'plan.tgz.gpg'), join(bin, 'plan.tgz.gpg'));
  rmSync(root, { recursive: true });

  await step('apply', 'Fetch the plan that was reviewed', applier);
  expect(await step('apply', 'Apply', applier)).toContain('Deployment web has rolled out');
  expect(existsSync(join(applier, 'node_modules'))).toBe(false);
  const url = await space.url('web');
  expect(String(await until('the page', () => fetchBytes(url)))).toBe('hello\n');
  expect(await terraform(join(applier, 'cdktf.out/stacks/shop'), { env: moto.env }).changes()).toEqual([]);
  moto.stop();
});
