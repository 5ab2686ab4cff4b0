import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type Docker from 'dockerode';
import {
  containerFingerprint,
  LABELS,
  memberKey,
  parsePort,
  type ContainerDefinition,
  type FleetSecrets,
  type Port,
} from '../../contracts/fleet';
import { EvenkeelError } from '../../util/errors';
import type { Container } from './host';
import { NEXT, type Slot } from './slot';

interface Pack extends Readable {
  entry(header: { name: string; mode: number; uid: number; gid: number }, content: Buffer): void;
  finalize(): void;
}
const tar = require('tar-stream') as { pack(): Pack };

/** Parses a container's ports. A port that was a Terraform expression at synth gets its first check here. */
export function portsIn({ ports = [] }: ContainerDefinition): Port[] {
  return ports.map((text) => {
    const port = parsePort(String(text));
    if (!port) throw new EvenkeelError(`"${text}" is not a port of the form [[ADDRESS:]PUBLISHED:]PORT[/udp].`);
    return port;
  });
}

/** Makes a slot's next container, complete with its files and networks, and does not start it. */
export async function createNext(slot: Slot, fleet: string, secrets: FleetSecrets): Promise<Container> {
  const { host, wanted } = slot;
  const name = wanted.name + NEXT;
  const { files, networks = [] } = wanted.definition;
  await host.call(`create ${wanted.name}`, (docker) => docker.createContainer({ name, ...spec(slot, fleet, secrets) }));
  const next = await host.inspect(name);
  if (!next) throw new EvenkeelError(`${slot.title} was removed as soon as it was made. Is another apply running?`);
  try {
    for (const network of networks.slice(1)) {
      await host.call(`join ${network}`, (docker) => docker.getNetwork(network).connect({ Container: next.Id }));
    }
    if (files) {
      const archive = await archiveOf(files, secrets);
      const options = { path: '/', noOverwriteDirNonDir: true };
      await host.call('copy files', (docker) => docker.getContainer(next.Id).putArchive(archive, options));
    }
  } catch (error) {
    await host.remove(next);
    throw error;
  }
  return next;
}

function spec({ wanted, check }: Slot, fleet: string, secrets: FleetSecrets): Docker.ContainerCreateOptions {
  const { definition } = wanted;
  const hidden = Object.entries(definition.secrets ?? {}).map(([name, hash]) => [name, contentOf(hash, secrets)]);
  const bindings: Record<string, { HostIp: string; HostPort: string }[]> = {};
  for (const { target, address, published } of portsIn(definition)) {
    (bindings[target] ??= []).push({ HostIp: address, HostPort: published });
  }
  return {
    Image: definition.image,
    Entrypoint: definition.entrypoint?.map(String),
    Cmd: definition.command?.map(String),
    User: definition.user,
    Env: [...Object.entries(definition.env ?? {}), ...hidden].map(([name, value]) => `${name}=${value}`),
    ExposedPorts: Object.fromEntries(Object.keys(bindings).map((target) => [target, {}])),
    Labels: {
      ...definition.labels,
      [LABELS.fleet]: fleet,
      [LABELS.member]: memberKey(wanted),
      [LABELS.fingerprint]: containerFingerprint(wanted),
      [LABELS.check]: JSON.stringify(check),
    },
    HostConfig: {
      PortBindings: bindings,
      Binds: definition.volumes && [...definition.volumes],
      NetworkMode: definition.networks?.[0],
      RestartPolicy: { Name: definition.restart },
    },
  };
}

function archiveOf(files: NonNullable<ContainerDefinition['files']>, secrets: FleetSecrets): Promise<Buffer> {
  const pack = tar.pack();
  for (const [path, { hash, mode, uid }] of Object.entries(files)) {
    pack.entry({ name: path.slice(1), mode: parseInt(mode, 8), uid, gid: uid }, contentOf(hash, secrets));
  }
  pack.finalize();
  return buffer(pack);
}

function contentOf(hash: string, { values, files }: FleetSecrets): Buffer {
  const value = values.find((item) => item.hash === hash);
  const file = files.find((item) => item.hash === hash);
  if (value) return Buffer.from(String(value.text));
  if (file) return Buffer.from(file.base64, 'base64');
  throw new EvenkeelError('A secret or file has changed since the plan was made. Plan again.');
}
