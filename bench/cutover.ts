// Moves 12 single-replica services, each 10 s to start, off 3 nodes: node by node with kubectl, then with evenkeel.
// usage: bash __tests__/lab/lab.sh run node -r ./dist/register.js bench/cutover.ts
import { colouredNodes } from '../__tests__/lab/coloured-nodes';
import { kubectl } from '../__tests__/lab/control-plane';

const ZONES = ['a', 'b', 'c'];
const APPS = Array.from({ length: 12 }, (_, index) => `web-${index}`);

async function main() {
  const lab = await colouredNodes(ZONES);
  const { space } = lab;
  // Four on each node. The load goes to one service of each.
  const services = APPS.map((app, index) => {
    const zone = { key: 'topology.kubernetes.io/zone', operator: 'In', values: [ZONES[index % ZONES.length]] };
    const required = { nodeSelectorTerms: [{ matchExpressions: [zone] }] };
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } };
    return space.web(app, {}, { startSeconds: 10, spec: { affinity } });
  });

  async function measure(name, move) {
    await lab.onBlue(...services);
    const { result, ok, failed } = await space.underLoad(APPS.slice(0, ZONES.length), async () => {
      const began = performance.now();
      await move();
      return (performance.now() - began) / 1000;
    });
    if ((await space.occupied()).join().includes('blue')) throw new Error(`${name} left pods behind.`);
    console.log(`${name}: ${result.toFixed(1)} s, ${failed} of ${ok + failed} requests failed`);
    return result;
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
    console.log(`ratio: ${(ours / baseline).toFixed(2)} (the goal is at most 0.50)`);
  } finally {
    await lab.remove();
  }
}

void main();
