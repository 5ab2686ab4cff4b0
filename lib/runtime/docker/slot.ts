import { CHECK_DEFAULTS, type Check } from '../../contracts/check';
import { containerFingerprint, LABELS, type FleetContainer } from '../../contracts/fleet';
import { probe } from '../probes/probe';
import { portsOf, type Target } from '../probes/target';
import type { Container, DockerHost } from './host';

/** A swap keeps no record but these names, so whoever comes next can tell how far it got. */
export const NEXT = '.evenkeel-next';
export const OLD = '.evenkeel-old';

/** Where a host reaches a port that is published on all its addresses. */
const LOOPBACKS: Readonly<Record<string, string>> = { '': '127.0.0.1', '0.0.0.0': '127.0.0.1', '::': '::1' };

interface Occupants {
  /** The container that has the name. */
  readonly current?: Container;
  /** One that waits for the name, or has lost it again. */
  readonly next?: Container;
  /** The one to go back to. It is removed once its successor has passed its check. */
  readonly old?: Container;
}

export async function occupantsOf(host: DockerHost, name: string): Promise<Occupants> {
  const current = await host.inspect(name);
  return { current, next: await host.inspect(name + NEXT), old: await host.inspect(name + OLD) };
}

/** One name on one host, and what ought to run under it. It only looks, and changes nothing. */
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
    // An older container may not know today's check, so the one that it was made with counts too.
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
  // No address must not come to mean the host itself.
  return Object.values(NetworkSettings.Networks).find(({ IPAddress }) => IPAddress)?.IPAddress ?? 'no-address.invalid';
}
