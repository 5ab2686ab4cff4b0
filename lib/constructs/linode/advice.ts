// What synth tells the owner of a cluster that works, but is older or less safe than it could be.
import { NEWEST_CHECKED_MINOR, OLDEST_SUPPORTED_MINOR, RECOMMENDED_VERSION } from '../../contracts/linode-software';
import { minorOf } from '../../kubernetes/version-skew';
import type { Settings } from './props';
import type { Versions } from './versions';

export function warningsAbout(
  { version, addons, tokensOnControlPlane }: Settings,
  { controlPlane }: Versions,
): string[] {
  const minor = minorOf(controlPlane);
  const warnings = [];
  if (minor < OLDEST_SUPPORTED_MINOR) {
    warnings.push(
      `Kubernetes ${controlPlane} no longer gets security fixes. ` +
        (version ? '' : 'A cluster that names no version stays on it, so that no machine is replaced unasked. ') +
        `For a new cluster, set version to ${RECOMMENDED_VERSION}. ` +
        `For one that is running, run evenkeel pin, then evenkeel upgrade --to 1.${minor + 1}.`,
    );
  }
  if (minor > NEWEST_CHECKED_MINOR) {
    warnings.push(
      `This evenkeel knows what kubeadm needs for an upgrade as far as 1.${NEWEST_CHECKED_MINOR}. ` +
        `Try ${controlPlane} on a cluster that you can spare first.`,
    );
  }
  if (tokensOnControlPlane === undefined && (addons.csi || addons.externalDns || addons.cloudController)) {
    warnings.push(
      'An add-on on a worker can read a token that changes anything of its kind in the Linode account. ' +
        'Set tokensOnControlPlane to true, which restarts those add-ons once and replaces no node.',
    );
  }
  return warnings;
}
