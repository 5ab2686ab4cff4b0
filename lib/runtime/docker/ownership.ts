import { LABELS, memberKey, portsClash, type FleetGoal } from '../../contracts/fleet';
import { EvenkeelError } from '../../util/errors';
import { portsIn } from './create';
import type { Slot } from './slot';

/** Refuses a name that some other container holds, unless the fleet may take it over. */
export async function checkOwner(slot: Slot, { fleet, takeOver }: FleetGoal): Promise<void> {
  const { current } = await slot.occupants();
  const owner = current?.Config.Labels[LABELS.fleet];
  if (!current || owner === fleet) return;
  if (!takeOver) {
    const maker = owner ? `belongs to the fleet ${owner}` : 'was not made by this fleet';
    throw new EvenkeelError(`${slot.title} already exists, and ${maker}. Set takeOver: true to replace it.`);
  }
  if (current.HostConfig.AutoRemove) {
    throw new EvenkeelError(
      `${slot.title} was started with --rm, so it could not be brought back. Stop it yourself, then apply again.`,
    );
  }
}

/** If the user renamed a container, the old one still holds its ports. This renames it, so that it gets swapped. */
export async function inherit(slot: Slot, { fleet, containers }: FleetGoal): Promise<void> {
  const members = new Set(containers.map(memberKey));
  const names = new Set(containers.filter(({ host }) => host === slot.host.name).map(({ name }) => `/${name}`));
  const needed = portsIn(slot.wanted.definition);
  const predecessor = (await slot.host.list({ label: [`${LABELS.fleet}=${fleet}`] })).find(
    ({ Labels, Names, Ports }) =>
      !members.has(Labels[LABELS.member] ?? '') &&
      !Names.some((name) => names.has(name)) &&
      Ports.some(({ IP = '', PublicPort = '', Type }) =>
        needed.some((port) => portsClash(port, { address: IP, published: String(PublicPort), target: `/${Type}` })),
      ),
  );
  if (predecessor) await slot.host.rename(predecessor, slot.wanted.name);
}
