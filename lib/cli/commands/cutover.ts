import { InvalidArgumentError, type Command } from 'commander';
import { CUTOVER_DEFAULTS, type CutoverSettings } from '../../contracts/cutover';

interface Options extends CutoverSettings {
  readonly from: string;
  readonly to: string;
  readonly dryRun?: boolean;
  readonly allowDowntime?: string[];
  readonly allowLocalData?: string[];
  readonly allowNoController?: string[];
  readonly allowBlockedBudget?: string[];
}

const NUMBERS = [
  ['maxNodesAtOnce', 1, 'how many old nodes are emptied together'],
  ['drainSeconds', 0, 'how long a pod keeps running after it has left its Services'],
  ['deregisterSeconds', 0, 'how long a node keeps its pods after leaving load balancers'],
  ['nodeTimeoutSeconds', 1, 'the limit on waiting for the new nodes'],
  ['podTimeoutSeconds', 1, "the limit on waiting for a pod's replacement or budget"],
] as const;

const OVERRIDES = [
  ['downtime', 'workloads that may be down while they move'],
  ['localData', "workloads that may lose what they keep on a node's disk"],
  ['noController', 'bare pods that may be deleted for good'],
  ['blockedBudget', 'workloads whose disruption budget may be ignored'],
] as const;

const dashed = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function addCutover(program: Command): void {
  const command = program
    .command('cutover')
    .description('move all pods between two sets of nodes of the cluster in KUBECONFIG, replacements first')
    .requiredOption('--from <selector>', 'the nodes to empty; they are left cordoned', selector)
    .requiredOption('--to <selector>', 'the nodes that must be Ready to take over', selector)
    .option('--dry-run', 'print how each pod would move, and change nothing');
  for (const [name, least, help] of NUMBERS) {
    command.option(`--${dashed(name)} <number>`, help, wholeNumber(least), CUTOVER_DEFAULTS[name]);
  }
  for (const [name, help] of OVERRIDES) command.option(`--allow-${dashed(name)} <namespace/name...>`, help, workload);
  command
    .addHelpText('after', '\nExample:\n  evenkeel cutover --from colour=blue --to colour=green --dry-run')
    .action(run);
}

async function run(options: Options): Promise<void> {
  const { Kube } = await import('../../runtime/kube/client.js');
  const { dryRun, selectorPool } = await import('../../runtime/cutover/by-selector.js');
  const { cutover } = await import('../../runtime/cutover/cutover.js');
  const { Blocked, reportBlockers } = await import('../../runtime/cutover/plan.js');
  const allow = {
    downtime: options.allowDowntime,
    localData: options.allowLocalData,
    noController: options.allowNoController,
    blockedBudget: options.allowBlockedBudget,
  };
  const settings = { ...options, allow };
  const kube = Kube.fromKubeconfig();
  kube.patienceSeconds = 5;
  const pool = await selectorPool(kube, options.from, options.to);
  kube.patienceSeconds = 90;

  const interrupt = new AbortController();
  for (const signal of options.dryRun ? [] : ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => interrupt.abort(new Error('Interrupted.')));
  }
  try {
    await (options.dryRun ? dryRun(kube, pool, settings) : cutover(kube, [pool], settings, interrupt.signal));
  } catch (error) {
    if (!(error instanceof Blocked)) throw error;
    console.error(reportBlockers(error.blockers, (list, entry) => `pass --allow-${dashed(list)} ${entry}`));
    process.exitCode = 2;
  }
}

function selector(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('An empty selector picks every node.');
  return text;
}

function wholeNumber(least: number) {
  return (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(text);
  };
}

function workload(text: string, earlier: string[] = []): string[] {
  if (!/^[^/]+\/[^/]+$/.test(text)) throw new InvalidArgumentError('Give namespace/name, or namespace/*.');
  return [...earlier, text];
}
