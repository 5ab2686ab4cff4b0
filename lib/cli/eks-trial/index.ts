import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { minorOf } from '../../kubernetes/version-skew';
import { connect, describeCluster } from '../../runtime/aws/eks';
import { clientConfig, explainingAws } from '../../runtime/aws/session';
import type { V1Service } from '../../runtime/kube/objects';
import { pathOf } from '../../runtime/kube/paths';
import { say, waitWhile } from '../../runtime/progress';
import { EvenkeelError } from '../../util/errors';
import { request, underLoad } from './load';
import { COST, POOLS, trialProject } from './project';

const CLI = join(__dirname, '..', '..', '..', 'bin', 'evenkeel.js');
/** A new load balancer answers from some of its addresses before it does from all. */
const STEADY_ANSWERS = 60;

interface Options {
  readonly region: string;
  readonly from: string;
  readonly acceptCost?: boolean;
}

export async function tryEks(folder: string, { region, from, acceptCost }: Options): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new EvenkeelError(
      `${folder} is not empty. Name a new folder. If a trial left a cluster, run evenkeel destroy there.`,
    );
  }
  say(`The trial makes a cluster in ${region}, upgrades it from ${from} under load, and destroys it. ${COST}`);
  if (!acceptCost) return say('Nothing has been made. To go ahead, add --accept-cost.');

  const name = `evenkeel-trial-${randomBytes(3).toString('hex')}`;
  const file = join(folder, 'evenkeel.yaml');
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, stringify(trialProject(name, region, from), { aliasDuplicateObjects: false }));
  say(`If this is interrupted, run evenkeel destroy in ${folder}, or the cluster goes on costing money.`);
  const evenkeel = (...args: string[]) => run(folder, args);
  await evenkeel('pin');
  const upgrade = async () => {
    await evenkeel('deploy', '--auto-approve');
    const urls = await explainingAws(() => awaitBalancers(region, name));
    await evenkeel('upgrade', '--to', `1.${minorOf(from) + 1}`);
    const tally = await underLoad(urls, () => evenkeel('deploy', '--auto-approve'));
    await evenkeel('plan');
    return tally;
  };
  const { sent, failures } = await upgrade().finally(() => evenkeel('destroy', '--auto-approve'));
  console.log([...failures, `${failures.length} of ${sent} requests failed during the upgrade.`].join('\n'));
  if (failures.length > 0) process.exitCode = 2;
}

async function run(cwd: string, args: readonly string[]): Promise<void> {
  say(`\n$ evenkeel ${args.join(' ')}`);
  const [code] = await once(spawn(process.execPath, [CLI, ...args], { cwd, stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new EvenkeelError(`evenkeel ${args[0]} failed in ${cwd}.`);
}

/** The address of each workload's load balancer, once they all answer steadily. */
async function awaitBalancers(region: string, name: string): Promise<string[]> {
  const config = clientConfig({ region });
  const kube = await connect(config, (await describeCluster(config, name)) ?? {});
  const urls: string[] = [];
  for (const pool of POOLS) {
    let [url, answers] = ['', 0];
    const pending = async () => {
      const service = await kube.get<V1Service>(pathOf('Service', { namespace: 'default', name: pool }));
      const host = service?.status?.loadBalancer?.ingress?.[0]?.hostname;
      url = `http://${host}/`;
      answers = host && !(await request(url)) ? answers + 1 : 0;
      return answers < STEADY_ANSWERS ? `Waiting for the load balancer of ${pool} to answer steadily.` : undefined;
    };
    await waitWhile(pending, {
      timeoutSeconds: 900,
      intervalMilliseconds: 1000,
      onTimeout: (reason) => `Gave up. ${reason}`,
    });
    urls.push(url);
  }
  return urls;
}
