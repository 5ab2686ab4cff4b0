import http from 'node:http';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import Docker from 'dockerode';
import type { FleetHost } from '../../contracts/fleet';
import { EvenkeelError, messageOf } from '../../util/errors';
import { exited } from '../probes/target';
import { SshSession } from '../ssh/session';

export type Container = Docker.ContainerInspectInfo;

const CALL_SECONDS = 60;
const LOG_LINES = 20;

/** The host or its daemon did not answer, so nothing is known about what runs there. */
export class Unreachable extends EvenkeelError {}

/** One host's Docker daemon. Every call has a deadline, and every failure names the host. */
export class DockerHost {
  readonly ssh?: SshSession;
  private readonly agent = new http.Agent({ keepAlive: true, maxSockets: 4 });
  private readonly docker: Docker;

  constructor(
    readonly name: string,
    private readonly connection: FleetHost,
  ) {
    const socketPath = /^unix:\/\/(\/.+)/.exec(connection.url)?.[1];
    const ssh = (this.ssh = socketPath ? undefined : new SshSession(connection));
    const ignored = () => {};
    this.agent.createConnection = () => {
      if (!ssh) return connect(socketPath ?? '');
      const likeASocket = { setKeepAlive: ignored, setTimeout: ignored, ref: ignored, unref: ignored };
      return Object.assign(ssh.command('docker system dial-stdio'), likeASocket) as unknown as Socket;
    };
    // Every setting is given, so that DOCKER_HOST cannot point the client at another daemon.
    const settings = {
      protocol: 'http',
      host: 'docker',
      port: 80,
      pathPrefix: '/',
      ca: '',
      agent: this.agent,
    } as const;
    this.docker = new Docker(settings);
  }

  async open(): Promise<void> {
    await this.call('log in', async () => this.ssh?.open());
    await this.call('answer', (docker) => docker.ping());
  }

  close(): void {
    this.agent.destroy();
    this.ssh?.close();
  }

  /** `what` completes "could not …". The statuses in `fine` give undefined. */
  async call<T>(
    what: string,
    work: (docker: Docker) => Promise<T>,
    { fine = [] as readonly number[], seconds = CALL_SECONDS } = {},
  ): Promise<T | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`it took over ${seconds} s to ${what}`)), seconds * 1000);
    });
    try {
      return await Promise.race([work(this.docker), late]);
    } catch (error) {
      const { statusCode, json } = error as { statusCode?: number; json?: { message?: string } };
      if (statusCode && fine.includes(statusCode)) return undefined;
      const cause = (json?.message ?? messageOf(error)).replace(/^\(HTTP code .*? - /, '').replace(/[.\s]+$/, '');
      if (statusCode) throw new EvenkeelError(`Host ${this.name} could not ${what}: ${cause}.`);
      throw new Unreachable(`Cannot reach Docker on host ${this.name} (${this.connection.url}): ${cause}.`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** The container with exactly this name or id. Docker alone would take a name like "db" for the start of an id. */
  async inspect(name: string): Promise<Container | undefined> {
    const found = await this.call(`inspect ${name}`, (docker) => docker.getContainer(name).inspect(), { fine: [404] });
    return found?.Name === `/${name}` || found?.Id === name ? found : undefined;
  }

  async list(filters: Record<string, string[]>): Promise<Docker.ContainerInfo[]> {
    return (await this.call('list containers', (docker) => docker.listContainers({ all: true, filters }))) ?? [];
  }

  async start({ Id }: Container): Promise<void> {
    await this.call('start the container', (docker) => docker.getContainer(Id).start(), { fine: [304] });
  }

  async stop({ Id }: Container, graceSeconds: number): Promise<void> {
    const options = { fine: [304, 404], seconds: Number(graceSeconds) + CALL_SECONDS };
    await this.call('stop the container', (docker) => docker.getContainer(Id).stop({ t: graceSeconds }), options);
  }

  async rename({ Id }: Pick<Container, 'Id'>, name: string): Promise<void> {
    if ((await this.inspect(name))?.Id === Id) return;
    await this.call(`rename a container to ${name}`, (docker) => docker.getContainer(Id).rename({ name }));
  }

  /** Removes a container but not its volumes, which may hold data. Status 409 means that it is already going. */
  async remove({ Id }: Container): Promise<void> {
    const remove = (docker: Docker) => docker.getContainer(Id).remove({ force: true });
    await this.call('remove the container', remove, { fine: [404, 409] });
  }

  async lastLines({ Id }: Container): Promise<string> {
    const options = { stdout: true, stderr: true, tail: LOG_LINES, follow: false } as const;
    // Status 501 means that the container's logging driver cannot be read back.
    const frames = await this.call('read logs', (docker) => docker.getContainer(Id).logs(options), { fine: [501] });
    const chunks: Buffer[] = [];
    // Each frame is eight bytes that end in its length, then its text.
    for (let at = 0; frames && at + 8 <= frames.length; at += 8 + frames.readUInt32BE(at + 4)) {
      chunks.push(frames.subarray(at + 8, at + 8 + frames.readUInt32BE(at + 4)));
    }
    return Buffer.concat(chunks).toString().trimEnd();
  }

  /** Runs a command in a container, and throws unless it exits with 0. */
  async exec({ Id }: Container, command: readonly string[], abortSignal: AbortSignal): Promise<void> {
    const attached = { Tty: true, AttachStdout: true, AttachStderr: true };
    const exec = await this.docker.getContainer(Id).exec({ Cmd: [...command], ...attached });
    const output = await text(await exec.start({ Tty: true, abortSignal }));
    let state = await exec.inspect({ abortSignal });
    while (state.Running) state = await exec.inspect({ abortSignal });
    if (state.ExitCode !== 0) throw exited(state.ExitCode, output);
  }
}
