// Moves 12 single-replica services, each 10 s to start, off 3 nodes: node by node with kubectl, then with evenkeel.
import { colouredNodes } from '../__tests__/lab/coloured-nodes';
import { kubectl } from '../__tests__/lab/control-plane';
import { report } from '../__tests__/lab/process';
import type { Row } from './measure';

const ZONES = ['a', 'b', 'c'];
const APPS = Array.from({ length: 12 }, (_, index) => `web-${index}`);

export async function cutover(): Promise<Row[]> {
  const lab = await colouredNodes(ZONES);
  const { space } = lab;
  // Four on each node. The lab's usual load goes to the first.
  const services = APPS.map((app, index) => {
    const zone = { key: 'topology.kubernetes.io/zone', operator: 'In', values: [ZONES[index % ZONES.length]] };
    const required = { nodeSelectorTerms: [{ matchExpressions: [zone] }] };
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } };
    return space.web(app, {}, { startSeconds: 10, spec: { affinity } });
  });

  async function measure(name, move) {
    await lab.onBlue(...services);
    const { result, ok, failed } = await space.underLoad(APPS.slice(0, 1), async () => {
      const began = performance.now();
      await move();
      return (performance.now() - began) / 1000;
    });
    if ((await space.occupied()).join().includes('blue')) throw new Error(`${name} left pods behind.`);
    report(`${name}: ${failed} of ${ok + failed} requests failed`);
    return { seconds: result, failed };
  }

  try {
    const baseline = await measure('kubectl drain, node by node', async () => {
      await kubectl(['cordon', `--selector=${lab.selector('blue')}`]);
      for (const zone of ZONES) {
        await kubectl(['drain', `blue-${zone}`]);
        await space.settled();
      }
    });
    const ours = await measure('evenkeel cutover', async () => {
      const { code, output } = await lab.cutover('blue', 'green').done;
      if (code !== 0) throw new Error(output);
    });
    if (ours.failed > 0) throw new Error('The cutover lost requests.');
    return [
      { work: '12 services off 3 nodes', unit: 's', ours: ours.seconds, baseline: baseline.seconds, target: 0.5 },
    ];
  } finally {
    await lab.remove();
  }
}
