import semver from 'semver';
import { CHARTS, DEFAULT_VERSION, type AddonName } from '../../contracts/linode-addons';
import type { PinResolver } from '../../contracts/pins';
import { minorOf } from '../../kubernetes/version-skew';
import { EvenkeelError, messageOf } from '../../util/errors';

const OLDEST_MINOR = 33;

async function newestPatch(minor: string): Promise<string> {
  const url = `https://dl.k8s.io/release/stable-${minor}.txt`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(15_000) });
    const version = semver.clean(await response.text());
    if (!response.ok || !version) throw new Error(`HTTP ${response.status}`);
    return version;
  } catch (error) {
    throw new EvenkeelError(
      `Cannot find the newest patch of ${minor} at ${url}: ${messageOf(error)}. Name one, as in ${minor}.0.`,
    );
  }
}

export const resolver: PinResolver = {
  async version(_request, wanted = DEFAULT_VERSION) {
    const version = wanted.replace(/^v/, '');
    if (!/^1\.\d+(\.\d+)?$/.test(version) || minorOf(version) < OLDEST_MINOR) {
      throw new EvenkeelError(
        `A Linode cluster runs Kubernetes 1.${OLDEST_MINOR} or later, written as 1.34 or ${DEFAULT_VERSION}, not "${wanted}".`,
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
};
