import { setTimeout as sleep } from 'node:timers/promises';
import { LABELS, type FleetHooks } from '../../contracts/fleet';
import { EvenkeelError, messageOf } from '../../util/errors';
import { runLocally } from '../probes/local-command';
import { say } from '../progress';
import type { Container, DockerHost } from './host';
import { addressOf, bindingOf, NEXT, OLD } from './slot';

/** Whatever sends a host's containers their traffic, as the fleet's hooks steer it. */
export class Balancer {
  constructor(
    private readonly host: DockerHost,
    private readonly hooks?: FleetHooks,
  ) {}

  async putIn(container: Container): Promise<void> {
    await this.run('afterHealthy', container);
  }

  /** `successor` is put in again, because a balancer that goes by name cannot tell the two apart. */
  async takeOut(container: Container, successor?: Container): Promise<void> {
    if (!(await this.run('beforeStop', container))) return;
    if (successor) await this.putIn(successor);
    await sleep((this.hooks?.drainSeconds ?? 0) * 1000);
  }

  /** A stopped container has no address or ports to tell a hook of. */
  private async run(hook: 'beforeStop' | 'afterHealthy', { Id }: Container): Promise<boolean> {
    const command = this.hooks?.[hook];
    const container = command && (await this.host.inspect(Id));
    if (!this.hooks || !command || !container?.State.Running) return false;

    const variables = this.variablesOf(container);
    const title = `${variables.EVENKEEL_CONTAINER} on ${this.host.name}`;
    const signal = AbortSignal.timeout(this.hooks.timeoutSeconds * 1000);
    say(`${title}: running ${hook}`);
    try {
      await runLocally(command.map(String), signal, variables);
    } catch (error) {
      const cause = signal.aborted ? `it took over ${this.hooks.timeoutSeconds} s` : messageOf(error);
      throw new EvenkeelError(`The ${hook} hook failed for ${title}: ${cause}.`);
    }
    return true;
  }

  private variablesOf(container: Container): Record<string, string> {
    const ownName = container.Name.slice(1).replace(NEXT, '').replace(OLD, '');
    const ports = Object.keys(container.NetworkSettings.Ports).flatMap((target) => {
      const published = bindingOf(container, target)?.HostPort;
      return published
        ? [[`EVENKEEL_PORT_${target.replace('/tcp', '').replace('/', '_').toUpperCase()}`, published]]
        : [];
    });
    return {
      EVENKEEL_CONTAINER: container.Config.Labels[LABELS.member]?.split('/')[1] ?? ownName,
      EVENKEEL_CONTAINER_ID: container.Id,
      EVENKEEL_CONTAINER_ADDRESS: addressOf(container),
      EVENKEEL_HOST: this.host.name,
      EVENKEEL_HOST_ADDRESS: this.host.ssh?.hostname ?? '127.0.0.1',
      ...(Object.fromEntries(ports) as Record<string, string>),
    };
  }
}
