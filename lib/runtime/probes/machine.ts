import { once } from 'node:events';
import type { SshTarget } from '../../contracts/check';
import { messageOf } from '../../util/errors';
import { SshSession } from '../ssh/session';
import { runLocally } from './local-command';
import { portsOf, type Target } from './target';

/** A host that is checked from this computer, or over SSH from the machine `via`, where commands then run too. */
export class Machine {
  private ssh?: SshSession;

  constructor(
    private readonly host: string,
    private readonly via?: SshTarget,
  ) {}

  /** A machine that has just been made takes a while to accept logins, so a failed one is only a reason to wait. */
  async targets(): Promise<Map<string, Target> | string> {
    if (this.via && !this.ssh) {
      const session = new SshSession(this.via);
      try {
        await session.open();
      } catch (error) {
        session.close();
        return `cannot log in to ${this.via.url}: ${messageOf(error)}`;
      }
      this.ssh = session;
    }
    const { host, ssh } = this;
    const run: Target['run'] = async (command, signal) => {
      if (!ssh) return runLocally(command, signal);
      const stream = ssh.command(`${SshSession.quote(command)} >&2`);
      signal.addEventListener('abort', () => stream.destroy());
      await once(stream.end().resume(), 'end');
    };
    return new Map([
      [ssh && host === '127.0.0.1' ? ssh.hostname : host, { ...portsOf(host, ssh), fromHere: !ssh, run }],
    ]);
  }
}
