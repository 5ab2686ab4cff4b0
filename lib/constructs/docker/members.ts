import { memberKey, parsePort, portsClash } from '../../contracts/fleet';
import { throwIfAny } from '../../util/errors';
import type { ContainerProps, FleetProps } from './props';

export type Member = ContainerProps & { readonly name: string };

const MERGED = ['env', 'secrets', 'files', 'labels'] as const;

/** Each container with the fleet's settings filled in. */
export function membersOf(props: FleetProps, fleetName: string, where: string): Member[] {
  const containers: ContainerProps[] = props.containers ?? Object.keys(props.hosts).map((host) => ({ host }));
  const members = containers.map((own) => {
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const maps = MERGED.map((key) => [key, { ...props[key], ...own[key] }]);
    return { ...props, name: fleetName, ...Object.fromEntries([...given, ...maps]) } as Member;
  });
  const problems = [...hostProblems(props), ...members.flatMap((member) => problemsOf(member, members, props))];
  throwIfAny([...new Set(problems)].map((message) => ({ where, message })));
  return members;
}

function hostProblems({ hosts }: FleetProps): string[] {
  const entries = Object.entries(hosts);
  return entries.flatMap(([name, { url }]) => {
    const [first] = entries.find(([, other]) => other.url === url) ?? [];
    return first === name ? [] : [`hosts: ${first} and ${name} have the same url. List a machine once.`];
  });
}

function problemsOf(member: Member, members: readonly Member[], { hosts }: FleetProps): string[] {
  const { host, name, image, env = {}, secrets = {}, networks = [] } = member;
  const title = `${name} on ${host}`;
  const earlier = members.slice(0, members.indexOf(member)).filter((other) => other.host === host);
  const twin = earlier.some((other) => memberKey(other) === memberKey(member));
  const rival = earlier.find((other) => portsOf(other).some((a) => portsOf(member).some((b) => portsClash(a, b))));
  const both = Object.keys(secrets).filter((key) => Object.hasOwn(env, key));
  return [
    !Object.hasOwn(hosts, host) && `${title}: there is no such host. The hosts are: ${Object.keys(hosts).join(', ')}.`,
    !/^[A-Za-z0-9][\w.-]+$/.test(name) && `${title}: Docker wants a name of two or more letters, digits, _, . and -.`,
    !image && `${title} has no image. Set image on the fleet or on the container.`,
    twin && `${title} is listed twice. Give each container of a host its own name.`,
    !twin && rival && `${title} publishes the same port as ${rival.name}. Give each its own ports.`,
    both.length > 0 && `${title} has ${both.join(', ')} in both env and secrets.`,
    networks.includes('host') && networks.length > 1 && `${title} cannot join other networks beside host.`,
  ].filter((problem) => typeof problem === 'string');
}

function portsOf({ ports = [] }: Member) {
  return ports.flatMap((text) => parsePort(text) ?? []);
}
