import type { Area } from '../area';

export const inspect: Area = async (stack) => {
  const fleets = stack.steps('fleet-roll');
  if (fleets.length === 0) return [];
  const { inspectFleet } = await import('../docker-fleet.js');
  const findings = fleets.map(({ address, goal }) => inspectFleet(goal, stack.command('apply', `-replace=${address}`)));
  return (await Promise.all(findings)).flat();
};
