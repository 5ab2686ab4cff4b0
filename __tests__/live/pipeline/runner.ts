// Runs the scripts of a generated pipeline as a runner would: each job in a fresh checkout, with state in S3.
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { parse } from 'yaml';
import { pipelineFor } from '../../../lib/cli/ci';
import { namespace } from '../../lab/cluster';
import { KUBECONFIG, kubectl } from '../../lab/control-plane';
import { startMoto } from '../../lab/moto';
import { scratch, start, WORKER, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';
import { forge } from '../../support/forge';
import { listen } from '../../support/network';

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

/** The admin's kubeconfig, acting as a user who may read everything and write nothing. */
async function readOnlyKubeconfig(name) {
  await kubectl(['create', 'clusterrole', name, '--verb=get,list,watch', '--resource=*.*']);
  await kubectl(['create', 'clusterrolebinding', name, `--clusterrole=${name}`, `--user=${name}`]);
  const config = parse(readFileSync(KUBECONFIG, 'utf8'));
  config.users[0].user.as = name;
  return JSON.stringify(config);
}

/** A project with the stacks `staging` and `prod`. Production's health check fails until `health.status` is 200. */
export async function repository() {
  const moto = await startMoto({ port: 5076 + WORKER });
  await fetch(`${moto.url}/state`, { method: 'PUT' });
  const spaces = { staging: await namespace('staging'), prod: await namespace('prod') };
  cleanups.push(moto.stop, spaces.staging.remove, spaces.prod.remove);
  const health = { status: 500 };
  const url = `http://127.0.0.1:${await listen(http.createServer((_request, response) => response.writeHead(health.status).end()))}`;

  const stack = (name) => ({
    namespace: spaces[name].name,
    backend: {
      s3: { bucket: 'state', key: name, use_path_style: true, use_lockfile: true, skip_requesting_account_id: true },
    },
    variables: { tag: { default: '1' } },
    workloads: {
      web: {
        image: 'lab.test/web:${var.tag}',
        command: webServer(),
        port: 8080,
      },
    },
  });
  const healthChecks = { site: { guards: ['web'], http: { url }, timeoutSeconds: 3, successes: 1 } };
  const stacks: any = { prod: { ...stack('prod'), healthChecks }, staging: stack('staging') };

  const bin = scratch('bin');
  const npm = `#!/bin/sh\nmkdir -p node_modules/.bin && ln -sf ${EVENKEEL} node_modules/.bin/evenkeel\n`;
  chmodSync(write(join(bin, 'npm'), npm), 0o755);
  return {
    stacks,
    health,
    moto,
    env: { ...moto.env, ...withoutChecksums(), PATH: `${bin}:${process.env.PATH}`, EVENKEEL_PACKAGE: 'evenkeel' },
    checkout() {
      const cwd = scratch('checkout');
      write(join(cwd, 'evenkeel.yaml'), { version: 1, stacks });
      return cwd;
    },
    readOnly: await readOnlyKubeconfig(spaces.prod.name),
    /** The tag that each stack runs. */
    async tags() {
      const tagIn = async (space) =>
        (await space.get('deployments')).items[0]?.spec.template.spec.containers[0].image.split(':')[1];
      return { staging: await tagIn(spaces.staging), prod: await tagIn(spaces.prod) };
    },
  };
}

/** Fails with the command's output unless it exited with `code`, and printed `text`. */
export function ends({ code: actual, output }, code, text = '') {
  expect(`exit ${actual}: ${output}`).toMatch(new RegExp(`^exit ${code}: [^]*${text}`));
}

export async function pipeline(system) {
  const [repo, store] = [await repository(), scratch('artifacts')];
  const site = await forge(system, store);
  const file = parse(pipelineFor(system));
  const artifact = join(store, 'approved.json');

  async function job(name, event, { run = 1, tag = '' } = {}) {
    const { steps, script, environment } = (file.jobs ?? file)[name];
    const lines = steps?.flatMap(({ run }) => run ?? []) ?? [...file['.evenkeel'].before_script, ...script];
    const secrets = {
      PLAN_KUBECONFIG: repo.readOnly,
      PLAN_AWS_ROLE_ARN: 'arn:aws:iam::123456789012:role/plan',
      ...(environment && {
        APPLY_KUBECONFIG: readFileSync(KUBECONFIG, 'utf8'),
        APPLY_AWS_ROLE_ARN: 'arn:aws:iam::123456789012:role/apply',
      }),
    };
    // GitHub gives a step only the secrets that it names.
    const given = Object.entries(secrets).filter(
      ([key]) => !steps || steps.some(({ env }) => env?.[key]?.includes(key)),
    );
    // The S3 backend trades an identity for a session before it looks at AWS_ENDPOINT_URL.
    const noKeys = {
      AWS_ENDPOINT_URL_STS: repo.moto.url,
      AWS_ACCESS_KEY_ID: undefined,
      AWS_SECRET_ACCESS_KEY: undefined,
    };
    const env = {
      ...repo.env,
      ...noKeys,
      ...site.variables(event, run),
      ...Object.fromEntries(given),
      EVENKEEL_TAG: tag,
    };
    const cwd = repo.checkout();
    if (name === 'apply') cpSync(artifact, join(cwd, 'approved.json'));
    const result = await start(['sh', '-ec', lines.join('\n')], { cwd, env }).done;
    if (existsSync(join(cwd, 'approved.json'))) cpSync(join(cwd, 'approved.json'), artifact);
    return result;
  }
  return { ...repo, site, job };
}

/** A pull request, and then a release of tag 2 whose apply to production fails once. */
export async function releaseWithRetry(system) {
  const ci = await pipeline(system);
  const release = { run: 2, tag: '2' };
  ends(await ci.job('plan', 'request'), 0);
  expect(ci.site.comments).toMatchObject([
    { body: expect.stringMatching(/Stack `prod`[^]*no downtime found[^]*Stack `staging`/) },
  ]);

  ends(await ci.job('staging', 'manual', release), 0);
  ends(await ci.job('review', 'manual', release), 0);
  expect(await ci.tags()).toEqual({ staging: '2', prod: undefined });

  ends(await ci.job('apply', 'manual', release), 1, 'status 500');
  ci.health.status = 200;
  ends(await ci.job('apply', 'manual', release), 0, 'Stack prod is deployed');
  expect(await ci.tags()).toEqual({ staging: '2', prod: '2' });
  return ci;
}
