import type { FleetGoal } from '../contracts/fleet';
import { DockerHost } from '../runtime/docker/host';
import { Slot } from '../runtime/docker/slot';
import { broken, type Finding } from './area';

export async function inspectFleet({ hosts, containers }: FleetGoal, fix: string): Promise<Finding[]> {
  const findings = Object.entries(hosts).map(async ([name, connection]): Promise<Finding[]> => {
    const here = containers.filter(({ host }) => host === name);
    if (here.length === 0) return [];
    const host = new DockerHost(name, connection);
    try {
      await host.open();
      return await Promise.all(here.map((wanted) => inspectSlot(new Slot(host, wanted), fix)));
    } catch (error) {
      return [broken(`Host ${name}`, error)];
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
