import semver from 'semver';
import { CHARTS, type AddonName } from '../../contracts/linode-addons';
import { downloadsFor, RECOMMENDED_VERSION, UNSTATED_VERSION } from '../../contracts/linode-software';
import { COLOURS, type Download } from '../../contracts/lock';
import type { PinResolver } from '../../contracts/pins';
import { minorOf } from '../../kubernetes/version-skew';
import { send } from '../../runtime/net/request';
import { say } from '../../runtime/progress';
import { EvenkeelError, messageOf } from '../../util/errors';

const OLDEST_MINOR = 33;
const MOST_REDIRECTS = 5;

/** The part of a small published file that `pattern` matches. */
async function published(url: string, pattern: RegExp, redirects = MOST_REDIRECTS): Promise<string> {
  const { status, headers, body } = await send(url, { silenceSeconds: 15 });
  const next = headers.location && new URL(headers.location, url);
  if (next && next.protocol === 'https:' && redirects > 0) return published(next.href, pattern, redirects - 1);
  const [found] = (status === 200 && pattern.exec(body.toString().trim())) || [];
  if (!found) throw new Error(status === 200 ? 'it holds something else' : `HTTP ${status}`);
  return found;
}

function newestPatch(minor: string): Promise<string> {
  const url = `https://dl.k8s.io/release/stable-${minor}.txt`;
  return published(url, /(?<=^v)1\.\d+\.\d+$/).catch((error: unknown) => {
    throw new EvenkeelError(
      `Cannot find the newest patch of ${minor} at ${url}: ${messageOf(error)}. Name one, as in ${minor}.0.`,
    );
  });
}

/** Keeps what is pinned already. A sum that cannot be fetched is left out, and synth then asks for `evenkeel pin`. */
async function pinDownloads(version: string, pinned?: Record<string, Download>): Promise<Record<string, Download>> {
  const entries = Object.entries(downloadsFor(version, pinned)).map(async ([name, { url, sha256 }]) => {
    try {
      return [[name, { url, sha256: sha256 ?? (await published(`${url}.sha256`, /^[0-9a-f]{64}\b/)) }] as const];
    } catch (error) {
      say(`Warning: ${name} ${version} is not pinned, as ${url}.sha256 cannot be read: ${messageOf(error)}.`);
      return [];
    }
  });
  return Object.fromEntries((await Promise.all(entries)).flat());
}

export const resolver: PinResolver = {
  async version(_request, wanted = UNSTATED_VERSION) {
    const version = wanted.replace(/^v/, '');
    if (!/^1\.\d+(\.\d+)?$/.test(version) || minorOf(version) < OLDEST_MINOR) {
      throw new EvenkeelError(
        `A Linode cluster runs Kubernetes 1.${OLDEST_MINOR} or later, written as 1.${minorOf(RECOMMENDED_VERSION)} or ${RECOMMENDED_VERSION}, not "${wanted}".`,
      );
    }
    return semver.valid(version) ?? newestPatch(version);
  },
  // Gives the version that evenkeel's values were written for. A newer chart may need other values, as Calico 3.32 does.
  async addon(_request, name, _version, current) {
    const { version } = CHARTS[name as AddonName];
    return current && semver.valid(current) && semver.gt(current, version) ? current : version;
  },
  // Linode's images have names and no versions.
  image: async (_request, kind) => ({ image: kind }),
  // A parked colour's version is kept too, so that a rollback boots what it booted before.
  async complete(pins) {
    const ofPools = Object.values(pins.pools).flatMap((pool) => COLOURS.map((colour) => pool[colour].version));
    const downloads: Record<string, Record<string, Download>> = {};
    for (const version of new Set([pins.version, ...ofPools]))
      downloads[version] = await pinDownloads(version, pins.downloads?.[version]);
    return { ...pins, downloads };
  },
};
