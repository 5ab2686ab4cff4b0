// Bundles that people install, into a cluster with no nodes: their images are not at hand. docs/testing.md lists them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { kubectl, startControlPlane } from '../../lab/control-plane';
import { report, run, scratch } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';

const { EVENKEEL_CORPUS: corpus, EVENKEEL_BUNDLES: more } = process.env;
if (!corpus || !more) throw new Error('Set EVENKEEL_CORPUS and EVENKEEL_BUNDLES: see docs/testing.md.');

const FILES = [
  join(corpus, 'microservices-demo/release/kubernetes-manifests.yaml'),
  join(corpus, 'argo-cd/manifests/ha/namespace-install.yaml'),
  join(corpus, 'argo-cd/manifests/install.yaml'),
  join(corpus, 'ingress-nginx/deploy/static/provider/cloud/deploy.yaml'),
  ...readdirSync(more).map((name) => join(more, name)),
];
const KINDS =
  'customresourcedefinitions,clusterroles,validatingwebhookconfigurations,deployments,configmaps,cronjobs,jobs';

beforeAll(() => startControlPlane());

test.each(FILES.map((file) => [basename(file), file]))(
  '%s applies in one go, its next plan is empty, and destroy leaves nothing',
  async (name, file) => {
    const cwd = scratch('bundle');
    const space = basename(cwd).toLowerCase();
    await kubectl(['create', 'namespace', space]);
    const everything = async () =>
      (await kubectl(['get', KINDS, '-A', '-o', 'name'])).replace(/^.*kube-root-ca.*\n/gm, '');
    const before = await everything();
    // No pod can run here. A gate can be skipped, but a job cannot.
    const hasJobs = /^kind: Job/m.test(readFileSync(file, 'utf8'));
    await run([EVENKEEL, 'synth', ...(hasJobs ? ['--no-gates'] : []), '--namespace', space, file], { cwd });
    const env = { ...withoutChecksums(), HOME: cwd, EVENKEEL_SKIP_GATES: 'all' };
    const tf = terraform(join(cwd, 'cdktf.out/stacks/main'), { env });
    await tf.init();
    try {
      report(`${name}: ${/Resources: \d+ added/.exec(await tf.apply())}`);
      expect(await tf.changes()).toEqual([]);
    } finally {
      await tf.destroy();
    }
    expect(await everything()).toBe(before);
  },
);
