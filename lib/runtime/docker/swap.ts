import { whyStopFirst, type FleetGoal, type FleetSecrets } from '../../contracts/fleet';
import { EvenkeelError, messageOf } from '../../util/errors';
import { untilItPasses } from '../probes/passes';
import { say } from '../progress';
import { Balancer } from './balancer';
import { createNext } from './create';
import { Unreachable, type Container, type DockerHost } from './host';
import { NEXT, OLD, type Slot } from './slot';

const CRASHES_ALLOWED = 2;

/**
 * Replaces the container in one slot. From its first change to its last, a container named NEXT or OLD exists,
 * so `resume` can pick it up wherever it was cut short.
 */
export class Swap {
  private readonly host: DockerHost;
  private readonly name: string;
  private readonly balancer: Balancer;

  constructor(
    readonly slot: Slot,
    private readonly goal: FleetGoal,
    private readonly secrets: FleetSecrets,
  ) {
    this.host = slot.host;
    this.name = slot.wanted.name;
    this.balancer = new Balancer(slot.host, goal);
  }

  async run(): Promise<void> {
    const { current } = await this.slot.occupants();
    const next = await createNext(this.slot, this.goal.fleet, this.secrets);
    if (current && this.slot.isWanted(current)) return this.revive(current, next);
    if (!current) return this.add(next);
    const reason = this.whyStopFirst(current);
    this.say(reason ? `replacing it, old one first, because ${reason}` : 'replacing it, new one first');
    return reason ? this.stopFirst(current, next) : this.startFirst(current, next);
  }

  /** Finishes or undoes a swap that an earlier apply left. */
  async resume(): Promise<void> {
    const { current, next, old } = await this.slot.occupants();
    if (!next && !old) return;
    this.say('resuming an unfinished rollout');
    const candidate = current ?? next;
    if (old && candidate) {
      if (current && next) await this.host.remove(next);
      const keep = this.slot.isWanted(candidate) || !(await this.slot.faultOf(candidate));
      return keep ? this.promote(candidate, old) : this.goBack(old, candidate);
    }
    if (old) await this.host.rename(old, this.name);
    const holder = old ?? current;
    if (!holder) return next && this.retire(next);
    await this.revive(holder, next).catch((error: unknown) => {
      // An outdated container may have been unhealthy before the rollout, which must go on in order to replace it.
      if (!(error instanceof Unhealthy) || this.slot.isWanted(holder)) throw error;
    });
  }

  private whyStopFirst({ HostConfig, Mounts }: Container): string | undefined {
    const { definition } = this.slot.wanted;
    if (this.goal.order === 'stop-first') return 'order is stop-first';
    const sources = definition.volumes?.map((volume) => volume.split(':')[0]) ?? [];
    const shared = Mounts.find(({ RW, Name, Source }) => RW && sources.includes(Name ?? Source));
    if (HostConfig.NetworkMode === 'host') return "it uses the host's network";
    return whyStopFirst(definition) ?? (shared && `it writes to ${shared.Name ?? shared.Source}`);
  }

  private async add(next: Container): Promise<void> {
    this.say('creating it');
    await this.host.rename(next, this.name);
    const marker = await createNext(this.slot, this.goal.fleet, this.secrets);
    const failure = await this.tryOut(next);
    if (!failure) return this.admit(next, marker);
    await this.retire(next);
    await this.host.remove(marker);
    throw new Unhealthy(`${failure}\nIt has been removed again.`);
  }

  private async stopFirst(old: Container, next: Container): Promise<void> {
    await this.balancer.takeOut(old).catch(async (error: unknown) => {
      // The failed hook may have cut traffic, so that is restored. If it cannot be, the next apply resumes the swap.
      await this.admit(old, next).catch(() => {});
      throw error;
    });
    await this.host.rename(old, this.name + OLD);
    await this.promote(next, old);
  }

  private async startFirst(old: Container, next: Container): Promise<void> {
    const failure = await this.tryOut(next);
    if (failure) {
      await this.host.stop(next, this.goal.stopGraceSeconds);
      await this.host.remove(next);
      throw new Unhealthy(`${failure}\nThe old container was never stopped.`);
    }
    await this.host.rename(old, this.name + OLD);
    await this.host.rename(next, this.name);
    await this.admit(next, old);
  }

  /** Gives `candidate` the name, and removes `old` if it passes its check. */
  private async promote(candidate: Container, old: Container): Promise<void> {
    if (!candidate.State.Running) await this.stop(old);
    await this.host.rename(candidate, this.name);
    const failure = await this.tryOut(candidate);
    if (!failure) return this.admit(candidate, old);

    this.say('failed, bringing the old container back');
    const outcome = await this.goBack(old, candidate, { served: false }).then(
      () => 'The old container is back, and healthy.',
      (error: unknown) => `Going back to the old container failed too. ${messageOf(error)}`,
    );
    throw new Unhealthy(`${failure}\n${outcome}`);
  }

  private async goBack(old: Container, candidate: Container, { served = true } = {}): Promise<void> {
    if (served) await this.balancer.takeOut(candidate);
    // The old container may still be shutting down, in which case it would pass its check and then exit.
    if ((await this.host.inspect(candidate.Id))?.State.Status === 'created') await this.stop(old);
    await this.host.stop(candidate, this.goal.stopGraceSeconds);
    await this.host.rename(candidate, this.name + NEXT);
    await this.host.rename(old, this.name);
    await this.revive(old, candidate);
  }

  private async revive(container: Container, leftover?: Container): Promise<void> {
    const failure = await this.tryOut(container, 'The container');
    if (failure) {
      // Removing the leftover ends the swap, so that the next apply does not wait for this container again.
      if (leftover && !this.slot.isWanted(container)) await this.retire(leftover);
      throw new Unhealthy(failure);
    }
    await this.admit(container, leftover);
  }

  /** Sends traffic to a healthy container, and ends the swap. */
  private async admit(container: Container, leftover?: Container): Promise<void> {
    await this.balancer.putIn(container);
    if (leftover) await this.retire(leftover, container);
    this.say('healthy');
  }

  private async retire(container: Container, successor?: Container): Promise<void> {
    await this.balancer.takeOut(container, successor);
    await this.host.stop(container, this.goal.stopGraceSeconds);
    await this.host.remove(container);
  }

  private async stop(old: Container): Promise<void> {
    this.say('stopping the old container');
    await this.host.stop(old, this.goal.stopGraceSeconds);
  }

  /** Starts a container and waits for its check. If it fails, gives the report. */
  private async tryOut(container: Container, subject = 'The new container'): Promise<string | undefined> {
    const { check, title } = this.slot;
    let first: Container | undefined;
    let previous: Container | undefined;
    const attempt = async () => {
      const now = await this.host.inspect(container.Id);
      const restarted = previous && now && now.State.StartedAt !== previous.State.StartedAt;
      [first, previous] = [first ?? now, now];
      const fault = (await this.slot.faultOf(now)) ?? (restarted ? 'it has restarted' : undefined);
      if (!now?.State.Running) throw new EvenkeelError(`${fault}.`);
      if (now.RestartCount - (first?.RestartCount ?? 0) > CRASHES_ALLOWED) throw new EvenkeelError('it keeps exiting.');
      return fault;
    };
    try {
      this.say('starting');
      await this.host.start(container);
      await untilItPasses(title, check, attempt, (fault) => `after ${check.timeoutSeconds} s, ${fault}.`);
      return undefined;
    } catch (error) {
      if (error instanceof Unreachable || !(error instanceof EvenkeelError)) throw error;
      const lines = await this.host.lastLines(container).catch(messageOf);
      const log = lines ? `Its last log lines:\n${lines.replace(/^/gm, '  | ')}` : 'It logged nothing.';
      return `${subject} ${title} did not become healthy: ${error.message}\n${log}`;
    }
  }

  private say(line: string): void {
    say(`${this.slot.title}: ${line}`);
  }
}

class Unhealthy extends EvenkeelError {}
