// What DockerFleet, its steps, review and status must agree on.
import { sha256 } from '../util/hash';
import { canonicalJson } from '../util/json';
import type { Check, SshTarget } from './check';
import type { Traffic } from './traffic';

/** A container's labels. They outlive any release. */
export const LABELS = {
  fleet: 'evenkeel.fleet',
  member: 'evenkeel.member',
  fingerprint: 'evenkeel.fingerprint',
  check: 'evenkeel.check',
} as const;

/** All that a container is made from. A change to it, and nothing else, replaces the container. */
export interface ContainerDefinition {
  readonly image: string;
  readonly entrypoint?: readonly string[];
  readonly command?: readonly string[];
  readonly user?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly labels?: Readonly<Record<string, string>>;
  readonly ports?: readonly string[];
  readonly volumes?: readonly string[];
  readonly networks?: readonly string[];
  readonly restart: string;
  /** A salted hash of each secret variable. */
  readonly secrets?: Readonly<Record<string, string>>;
  readonly files?: Readonly<Record<string, FileDefinition>>;
}

export interface FileDefinition {
  /** A hash of the content, and its key in `FleetSecrets`. */
  readonly hash: string;
  readonly mode: string;
  readonly uid: number;
}

export interface FleetContainer {
  /** A key of the goal's `hosts`. */
  readonly host: string;
  readonly name: string;
  readonly definition: ContainerDefinition;
  readonly healthCheck?: Check;
}

export interface FleetHooks {
  readonly beforeStop?: readonly string[];
  readonly afterHealthy?: readonly string[];
  readonly drainSeconds: number;
  readonly timeoutSeconds: number;
}

/** A host's `url` may also be `unix:///PATH`. */
export type FleetHost = SshTarget;

export interface FleetSettings {
  /** `STACK/NAME`, which marks the containers as this fleet's. */
  readonly fleet: string;
  readonly stopGraceSeconds: number;
  readonly hooks?: FleetHooks;
  readonly traffic?: Traffic;
}

export interface FleetGoal extends FleetSettings {
  readonly hosts: Readonly<Record<string, FleetHost>>;
  /** In the order that they roll. */
  readonly containers: readonly FleetContainer[];
  readonly maxUnavailable: number;
  readonly order: 'auto' | 'stop-first';
  readonly pull: 'missing' | 'always';
  readonly takeOver: boolean;
}

export interface RemovalGoal extends FleetSettings {
  readonly host: string;
  readonly name: string;
  readonly connection: FleetHost;
  /** The resource's own address, for the command that gives up on a dead host. */
  readonly address: string;
}

export interface FleetSecrets {
  /** The text behind each salted hash. */
  readonly values: readonly { readonly hash: string; readonly text: string }[];
  /** The content behind each hash of a file that is no secret. It comes this way to stay out of plans. */
  readonly files: readonly { readonly hash: string; readonly base64: string }[];
  readonly registries: Readonly<Record<string, { readonly username: string; readonly password: string }>>;
}

export function memberKey({ host, name }: Pick<FleetContainer, 'host' | 'name'>): string {
  return `${host}/${name}`;
}

export function containerFingerprint(container: FleetContainer): string {
  return sha256(canonicalJson([memberKey(container), container.definition]));
}

export interface Port {
  readonly address: string;
  /** Empty where Docker chooses. */
  readonly published: string;
  /** As `80/tcp`. */
  readonly target: string;
}

/** Reads `[[ADDRESS:][PUBLISHED]:]PORT[/PROTOCOL]`. */
export function parsePort(text: string): Port | undefined {
  const match = /^(?:(?:(\d+(?:\.\d+){3}|\[[\da-f:]+\]):)?(\d*):)?(\d+)(?:\/(tcp|udp|sctp))?$/i.exec(text);
  if (!match) return undefined;
  const [, address = '', published = '', port, protocol = 'tcp'] = match;
  if ([published || 1, port].map(Number).some((number) => number < 1 || number > 65535)) return undefined;
  return {
    address: address.replace(/[[\]]/g, ''),
    published: published && String(Number(published)),
    target: `${Number(port)}/${protocol.toLowerCase()}`,
  };
}

/** Whether two containers of one host cannot both publish these. */
export function portsClash(a: Port, b: Port): boolean {
  const everywhere = [a, b].some(({ address }) => ['', '0.0.0.0', '::'].includes(address));
  const sameProtocol = a.target.split('/')[1] === b.target.split('/')[1];
  return a.published !== '' && a.published === b.published && sameProtocol && (everywhere || a.address === b.address);
}

/** Why the old and the new container cannot run side by side, if they cannot. */
export function whyStopFirst({ ports = [], volumes = [], networks = [] }: ContainerDefinition): string | undefined {
  const port = ports.map(parsePort).find((parsed) => parsed?.published);
  const volume = volumes.find((text) => !text.split(':')[2]?.split(',').includes('ro'));
  if (port) return `it publishes port ${port.published}`;
  if (volume) return `it writes to ${volume.split(':')[0]}`;
  return networks.includes('host') ? "it uses the host's network" : undefined;
}
