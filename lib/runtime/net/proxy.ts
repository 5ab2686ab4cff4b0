// Which proxy a request goes through. The rules are those of Go, in which Terraform, its providers and kubectl are written.
import { BlockList, isIP } from 'node:net';
import { EvenkeelError } from '../../util/errors';

const SCHEMES = ['http:', 'https:', 'socks5:', 'socks5h:'];
const NEVER_PROXIED = ['127.0.0.0/8', '::1'];

/** The proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` choose for a URL, if any. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv = process.env): URL | undefined {
  const read = (name: string) => env[name] || env[name.toLowerCase()] || '';
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  if (!read(variable) || url.hostname === 'localhost') return undefined;
  const exempt = [...NEVER_PROXIED, ...read('NO_PROXY').toLowerCase().split(',')];
  return exempt.some((entry) => exempts(entry.trim(), url)) ? undefined : parseProxy(read(variable), variable);
}

/** `source` names the setting for an error, which leaves out the address because that may hold a password. */
export function parseProxy(address: string, source: string): URL {
  const text = address.includes('://') ? address.trim() : `http://${address.trim()}`;
  if (URL.canParse(text) && SCHEMES.includes(new URL(text).protocol)) return new URL(text);
  throw new EvenkeelError(`${source} is not a proxy's address. Write http://, https:// or socks5:// and HOST:PORT.`);
}

/** A URL's host and port as a socket takes them. */
export function addressOf({ hostname, port, protocol }: URL): { host: string; port: number } {
  const usual = protocol === 'https:' ? 443 : protocol === 'http:' ? 80 : 1080;
  return { host: hostname.replace(/[[\]]/g, ''), port: Number(port || usual) };
}

/** An entry is `*`, a range, an address, a domain with all under it, or `.domain` for only those under it. */
function exempts(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const { host, port } = addressOf(url);
  const [, name = entry, onlyPort] = (isIP(entry) ? null : /^\[?([^/]+?)\]?:(\d+)$/.exec(entry)) ?? [];
  if (!name || (onlyPort && Number(onlyPort) !== port)) return false;
  if (isIP(host)) return isInRange(host, name);
  return /^\*?\./.test(name) ? host.endsWith(name.replace(/^\*/, '')) : `.${host}`.endsWith(`.${name}`);
}

function isInRange(address: string, range: string): boolean {
  const version = isIP(address);
  const [family, most] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  const [, start = '', bits = most] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  if (isIP(start) !== version || Number(bits) > most) return false;
  const list = new BlockList();
  list.addSubnet(start, Number(bits), family);
  return list.check(address, family);
}
