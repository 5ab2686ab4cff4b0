import { CHECK_DEFAULTS, type Check } from '../../contracts/check';
import { containerFingerprint, LABELS, type FleetContainer } from '../../contracts/fleet';
import { probe } from '../probes/probe';
import { portsOf, type Target } from '../probes/target';
import type { Container, DockerHost } from './host';

/** Suffixes for container names during a swap. They are all that a later apply needs in order to resume it. */
export const NEXT = '.evenkeel-next';
export const OLD = '.evenkeel-old';

/** Where a host reaches a port that is published on all its addresses. */
const LOOPBACKS: Readonly<Record<string, string>> = { '': '127.0.0.1', '0.0.0.0': '127.0.0.1', '::': '::1' };

interface Occupants {
  /** The container that has the name. */
  readonly current?: Container;
  /** A new container that has not been given the name yet, or has lost it by failing its check. */
  readonly next?: Container;
  /** The container to go back to. It is removed once its successor has passed its check. */
  readonly old?: Container;
}

export async function occupantsOf(host: DockerHost, name: string): Promise<Occupants> {
  const current = await host.inspect(name);
  return { current, next: await host.inspect(name + NEXT), old: await host.inspect(name + OLD) };
}

/** A slot is one container name on one host, with what should run under that name. It changes nothing. */
export class Slot {
  readonly title: string;
  readonly check: Check;

  constructor(
    readonly host: DockerHost,
    readonly wanted: FleetContainer,
  ) {
    this.title = `${wanted.name} on ${host.name}`;
    this.check = wanted.healthCheck ?? CHECK_DEFAULTS;
  }

  occupants(): Promise<Occupants> {
    return occupantsOf(this.host, this.wanted.name);
  }

  isWanted(container: Container | undefined): boolean {
    return container?.Config.Labels[LABELS.fingerprint] === containerFingerprint(this.wanted);
  }

  /** Why the container that has the name is not healthy, if it is not. */
  async fault(): Promise<string | undefined> {
    return this.faultOf(await this.host.inspect(this.wanted.name));
  }

  async faultOf(container: Container | undefined): Promise<string | undefined> {
    if (!container) return 'it does not exist';
    const { Status, ExitCode, Health } = container.State;
    if (Status !== 'running') return Status === 'exited' ? `it exited with code ${ExitCode}` : `it is ${Status}`;

    const tryCheck = async (check?: Check) => {
      if (check?.http || check?.tcp || check?.command) return probe(check, this.targetOf(container));
      return Health && Health.Status !== 'healthy' ? `its HEALTHCHECK says ${Health.Status}` : undefined;
    };
    const fault = await tryCheck(this.check);
    // An older container may fail the current check, so passing the check that it was made with is enough.
    const own = container.Config.Labels[LABELS.check];
    if (!fault || !own || this.isWanted(container) || own === JSON.stringify(this.check)) return fault;
    return (await tryCheck(JSON.parse(own) as Check)) && fault;
  }

  private targetOf(container: Container): Target {
    const direct = portsOf(addressOf(container), this.host.ssh);
    return {
      // `knock` stays direct: Docker's proxy takes connections on a published port before the container does.
      ...direct,
      dial: (port, signal) => {
        const published = bindingOf(container, `${port}/tcp`);
        if (!published) return direct.dial(port, signal);
        const address = LOOPBACKS[published.HostIp] ?? published.HostIp;
        return portsOf(address, this.host.ssh).dial(Number(published.HostPort), signal);
      },
      run: (command, signal) => this.host.exec(container, command, signal),
    };
  }
}

/** Where a port such as `80/tcp` is published. Docker may list one for each IP version, and IPv4 goes first. */
export function bindingOf({ NetworkSettings }: Container, target: string) {
  const bindings = NetworkSettings.Ports[target] ?? [];
  return bindings.find(({ HostIp }) => !HostIp.includes(':')) ?? bindings[0];
}

/** Where the container's host reaches it. */
export function addressOf({ NetworkSettings, HostConfig }: Container): string {
  if (HostConfig.NetworkMode === 'host') return '127.0.0.1';
  // A container with no address gets a name that never resolves, since an empty one would mean the host.
  return Object.values(NetworkSettings.Networks).find(({ IPAddress }) => IPAddress)?.IPAddress ?? 'no-address.invalid';
}
