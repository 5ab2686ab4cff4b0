import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { KUBECONFIG } from '../../lab/control-plane';
import { start } from '../../lab/process';
import { codeBlock } from '../../support/docs';
import { ends, releaseWithRetry, repository } from './runner';

test("GitLab's scripts retry a failed apply, keep the last tag, and refuse what is stale, unapproved or downtime", async () => {
  const ci = await releaseWithRetry('gitlab');
  ends(await ci.job('staging', 'push', { run: 3 }), 0);
  ends(await ci.job('staging', 'manual', { run: 2, tag: '1' }), 1, 'A later run has applied');
  expect(await ci.tags()).toEqual({ staging: '2', prod: '2' });

  ci.stacks.staging.variables.tag.default = '3';
  ends(await ci.job('plan', 'request'), 0, 'No changes[^]*stack staging[^]*kubernetes_deployment_v1.web');

  ci.stacks.prod.configs = { late: { values: { A: 'b' } } };
  ends(await ci.job('apply', 'push', { run: 3 }), 1, 'would now also create kubernetes_config_map_v1.late');

  // A plan takes no lock, so it also passes while an apply holds one.
  await fetch(`${ci.moto.url}/state/prod.tflock`, { method: 'PUT', body: '{}' });
  delete ci.stacks.staging.workloads;
  ends(await ci.job('plan', 'request'), 2);
  expect(ci.site.comments).toMatchObject([{ body: expect.stringContaining('this plan causes downtime') }]);
  ends(await ci.job('staging', 'push', { run: 4 }), 2);
  expect(await ci.tags()).toEqual({ staging: '2', prod: '2' });
  ci.site.description =
    'Closing.\r\nevenkeel-allow: kubernetes_deployment_v1.web\r\nevenkeel-allow: kubernetes_service_v1.web \r\n';
  ends(await ci.job('staging', 'push', { run: 4 }), 0);
  expect(await ci.tags()).toEqual({ staging: undefined, prod: '2' });

  delete ci.stacks.prod.backend;
  ends(await ci.job('plan', 'request'), 1, 'Give it a backend');
  expect(ci.site.comments).toMatchObject([{ body: expect.stringContaining('failed') }]);
});

test("the manual's workflow for Atlantis retries a failed apply, and keeps no plan that causes downtime", async () => {
  const repo = await repository();
  const { plan, apply } = parse(codeBlock('docs/pipelines.md', 'Atlantis')).workflows.evenkeel;
  let cwd;
  const atlantis = async ({ steps }, COMMENT_ARGS = '') => {
    if (steps === plan.steps) cwd = repo.checkout();
    const env = {
      ...repo.env,
      KUBE_CONFIG_PATH: KUBECONFIG,
      PROJECT_NAME: 'prod',
      PLANFILE: join(cwd, 'prod.tfplan'),
      COMMENT_ARGS,
    };
    return start(['sh', '-ec', steps.map(({ run }) => `(${run})`).join('\n')], { cwd, env }).done;
  };
  ends(await atlantis(plan), 0, 'Deployment web is new');
  ends(await atlantis(apply), 1, 'status 500');
  repo.health.status = 200;
  for (const command of [plan, apply]) ends(await atlantis(command), 0);

  Object.assign(repo.stacks.prod, { workloads: undefined, healthChecks: undefined });
  ends(await atlantis(plan), 1, 'causes downtime');
  expect(existsSync(join(cwd, 'prod.tfplan'))).toBe(false);
  // Atlantis puts a backslash before each character of a comment's arguments, and commas between them.
  const allowed = ['deployment', 'service'].map((kind) => `--allow=kubernetes_${kind}_v1.web`.replace(/./g, '\\$&'));
  ends(await atlantis(plan, allowed.join()), 0);
});
