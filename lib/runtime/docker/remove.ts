import { LABELS, memberKey, type RemovalGoal } from '../../contracts/fleet';
import { say } from '../progress';
import { Balancer } from './balancer';
import { DockerHost } from './host';
import { occupantsOf } from './slot';

/** Removes what the fleet made for one member, and nothing else. Volumes and images stay. */
export async function removeMember(goal: RemovalGoal): Promise<void> {
  const host = new DockerHost(goal.host, goal.connection);
  const ours = `${LABELS.fleet}=${goal.fleet}`;
  await host.open();

  for (const { Id } of await host.list({ label: [ours, `${LABELS.member}=${memberKey(goal)}`] })) {
    const container = await host.inspect(Id);
    if (!container) continue;
    await new Balancer(host, goal).takeOut(container);
    say(`${goal.name} on ${host.name}: removing it`);
    await host.stop(container, goal.stopGraceSeconds);
    await host.remove(container);
  }

  const { current, old } = await occupantsOf(host, goal.name);
  if (old && !current && old.Config.Labels[LABELS.fleet] !== goal.fleet) {
    say(`${goal.name} on ${host.name}: bringing back the container that was being taken over`);
    await host.rename(old, goal.name);
    await host.start(old);
  }

  const networks = await host.call('list networks', (docker) => docker.listNetworks({ filters: { label: [ours] } }));
  for (const { Id, Name } of networks ?? []) {
    if ((await host.list({ network: [Id, Name] })).length > 0) continue;
    // Containers are removed in parallel, so another removal may delete the network first.
    await host.call(`remove ${Name}`, (docker) => docker.getNetwork(Id).remove(), { fine: [403, 404, 409, 500] });
  }
}
