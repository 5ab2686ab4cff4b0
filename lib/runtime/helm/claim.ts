// Whose a release is. The post-renderer marks each revision with a hash that only this stack's state can give.
import type { ReleaseClaimGoal } from '../../contracts/helm';
import { EvenkeelError } from '../../util/errors';
import { sha256 } from '../../util/hash';
import type { Kube } from '../kube/client';
import { latestRevision } from './release-record';

const ownerLine = (key: string) => `# evenkeel owner: ${sha256(`owner/${key}`).slice(0, 16)}\n`;

export function markOwner(manifest: string, key: string): string {
  return `${manifest}${manifest.endsWith('\n') ? '' : '\n'}${ownerLine(key)}`;
}

/** Throws if a release of this name is installed, is not this stack's, and is not to be adopted. */
export async function claimRelease(kube: Kube, { release, adopt }: ReleaseClaimGoal, key: string): Promise<void> {
  const installed = String(adopt) === 'true' ? undefined : await latestRevision(kube, release);
  if (!installed) return;
  const { manifest = '' } = installed;
  const hasOwner = /^# evenkeel owner: /m.test(manifest);
  // Version 0.1 of evenkeel left comments, but named no owner.
  if (hasOwner ? manifest.includes(ownerLine(key)) : /^# evenkeel \w+: /m.test(manifest)) return;
  throw new EvenkeelError(
    `Release ${release.name} in namespace ${release.namespace} was last changed by ${hasOwner ? 'another stack' : 'something other than evenkeel'}, and is left as it is. ` +
      'Give yours another name or namespace. To take this one over and upgrade it to your values, set adopt: true ' +
      '(upgrade_install in a helm_release).',
  );
}
