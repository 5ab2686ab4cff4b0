import { FLEET_ROLL, type FleetGoal } from '../../contracts/fleet';
import type { Slot } from '../../runtime/docker/slot';
import { messageOf } from '../../util/errors';
import type { Area, Finding } from '../area';

export const inspect: Area = async (stack) => {
  const fleets = stack.steps<FleetGoal>(FLEET_ROLL);
  const findings = fleets.map(({ address, goal }) => inspectFleet(goal, stack.command('apply', `-replace=${address}`)));
  return (await Promise.all(findings)).flat();
};

async function inspectFleet({ hosts, containers }: FleetGoal, fix: string): Promise<Finding[]> {
  const { DockerHost } = await import('../../runtime/docker/host.js');
  const { Slot } = await import('../../runtime/docker/slot.js');
  const findings = Object.entries(hosts).map(async ([name, connection]): Promise<Finding[]> => {
    const here = containers.filter(({ host }) => host === name);
    if (here.length === 0) return [];
    const host = new DockerHost(name, connection);
    try {
      await host.open();
      return await Promise.all(here.map((wanted) => inspectSlot(new Slot(host, wanted), fix)));
    } catch (error) {
      return [{ subject: `Host ${name}`, state: 'broken', detail: messageOf(error) }];
    } finally {
      host.close();
    }
  });
  return (await Promise.all(findings)).flat();
}

async function inspectSlot(slot: Slot, fix: string): Promise<Finding> {
  const subject = `Container ${slot.title}`;
  const { image } = slot.wanted.definition;
  const { current, next, old } = await slot.occupants();
  if (next ?? old) return { subject, state: 'pending', detail: 'a rollout is under way, or was cut short', fix };
  if (!current) return { subject, state: 'broken', detail: `missing: it should run ${image}`, fix };

  const fault = await slot.faultOf(current);
  if (fault)
    return { subject, state: 'broken', detail: `not healthy: ${fault}`, ...(!current.State.Running && { fix }) };
  if (slot.isWanted(current)) return { subject, state: 'ok', detail: `${image}, healthy` };
  const difference = current.Config.Image === image ? 'other settings' : `${current.Config.Image}, not ${image}`;
  return { subject, state: 'pending', detail: `healthy, but runs ${difference}`, fix };
}
