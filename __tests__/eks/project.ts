import { App, Testing } from 'cdktf';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RolloutStack } from '../../lib/cdk/rollout-stack';
import { BlueGreenWorkers, EksCluster } from '../../lib/constructs/eks';

const folder = mkdtempSync(join(tmpdir(), 'evenkeel-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const node = (version, kind = 'al2023/x86_64/standard') => ({ kind, version, image: `ami-${version}` });
export const pool = (more = {}) => ({ active: 'blue', blue: node('1.33'), green: node('1.33'), ...more });
export const addons = {
  'vpc-cni': 'v1.20.0-eksbuild.1',
  'kube-proxy': 'v1.33.0-eksbuild.1',
  coredns: 'v1.12.0-eksbuild.1',
};

export function synth(build, pins = {}) {
  const prod = { cloud: 'eks', version: '1.33', addons, pools: { a: pool(), b: pool() }, ...pins };
  writeFileSync(join(folder, 'evenkeel.lock.json'), JSON.stringify({ version: 1, clusters: { 'main/prod': prod } }));
  const stack = new RolloutStack(new App({ outdir: folder, context: { 'evenkeel/projectFolder': folder } }), 'main');
  build(stack);
  return JSON.parse(Testing.synth(stack, true));
}

export const withPools = (pools, pins = {}, props = {}) =>
  synth((stack) => {
    const cluster = new EksCluster(stack, 'prod', { region: 'eu-west-1', subnetIds: ['s-1', 's-2'], ...props });
    for (const [name, own] of Object.entries<any>(pools))
      new BlueGreenWorkers(stack, name, { cluster, maxSize: 5, ...own });
  }, pins);
