import { createInterface } from 'node:readline';
import { LABELS, type FleetGoal, type FleetSecrets } from '../../contracts/fleet';
import { EvenkeelError } from '../../util/errors';
import { say } from '../progress';
import { portsIn } from './create';
import type { DockerHost } from './host';
import type { Slot } from './slot';

const PULL_SECONDS = 1800;

/** Gets the images and networks that a host's slots are about to need. */
export async function provision(slots: readonly Slot[], goal: FleetGoal, secrets: FleetSecrets): Promise<void> {
  const host = slots[0]?.host;
  if (!host) return;
  const definitions = slots.map(({ wanted }) => wanted.definition);
  definitions.forEach(portsIn);
  for (const image of new Set(definitions.map(({ image }) => image))) {
    const found = await host.call(`look for ${image}`, (docker) => docker.getImage(image).inspect(), { fine: [404] });
    if (!found || goal.pull === 'always') await pull(host, image, secrets);
  }
  const known = await host.call('list networks', (docker) => docker.listNetworks());
  for (const name of new Set(definitions.flatMap(({ networks = [] }) => networks))) {
    if (known?.some(({ Name }) => Name === name)) continue;
    const network = { Name: name, CheckDuplicate: true, Labels: { [LABELS.fleet]: goal.fleet } };
    await host.call(`create the network ${name}`, (docker) => docker.createNetwork(network), { fine: [409] });
  }
}

/** The registry that an image comes from, as Docker reads its name. */
function registryOf(image: string): string {
  return /^([^/]*[.:][^/]*|localhost)\//.exec(image)?.[1] ?? 'docker.io';
}

async function pull(host: DockerHost, image: string, { registries }: FleetSecrets): Promise<void> {
  say(`${host.name}: pulling ${image}`);
  const serveraddress = registryOf(image);
  const login = registries[serveraddress];
  // Given no tag, Docker's API would pull every tag of the image.
  const fromImage = /[:@][^/]*$/.test(image) ? image : `${image}:latest`;
  const failure = await host.call(
    `pull ${image}`,
    async (docker) => {
      const input = await docker.createImage({ ...login, serveraddress }, { fromImage });
      // Docker answers 200 before it pulls, so a failure shows only in the stream.
      for await (const line of createInterface({ input })) {
        const { errorDetail } = JSON.parse(line || '{}') as { errorDetail?: { message: string } };
        if (errorDetail) return errorDetail.message;
      }
      return undefined;
    },
    { seconds: PULL_SECONDS },
  );
  if (failure) throw new EvenkeelError(`Host ${host.name} could not pull ${image}: ${failure}.`);
}
