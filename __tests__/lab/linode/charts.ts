import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { write } from '../process';

/** Other projects' charts are not ours to ship, so tests that need them run only where they have been fetched. */
export const describeWithCharts = process.env.LAB_LINODE_CHARTS ? describe : describe.skip;

export function chartFolder(chart) {
  const folder = join(process.env.LAB_LINODE_CHARTS ?? '', chart);
  if (!existsSync(folder))
    throw new Error(`Set LAB_LINODE_CHARTS to a folder that holds the chart ${chart}, unpacked.`);
  return folder;
}

/** Points a synthesized stack's releases at local copies of their charts, and waits for no pod: the lab has no images. */
export function useLocalCharts(stackFolder) {
  const { resource } = JSON.parse(readFileSync(join(stackFolder, 'cdk.tf.json'), 'utf8'));
  const releases = Object.entries<any>(resource.helm_release).map(([name, { chart }]) => [
    name,
    { chart: chartFolder(chart), repository: null, wait: false },
  ]);
  write(join(stackFolder, 'lab_override.tf.json'), { resource: { helm_release: Object.fromEntries(releases) } });
}
