// What the stand-in for AWS publishes. All of it is made up.

export const VERSIONS = ['1.33', '1.34', '1.35'];

/** An id that says its Kubernetes version and release. */
export const amiOf = (version, release) => `ami-0${version.replace('.', '')}${String(release).padStart(13, '0')}`;
export const versionOfAmi = (ami) => `1.${ami.slice(6, 8)}`;

/** Standard support for 1.33 ends in a month, and for each later version four months after the one before. */
export function supportOf(version) {
  const inDays = (days) => Date.now() / 1000 + (days + 120 * VERSIONS.indexOf(version)) * 86_400;
  return { endOfStandardSupportDate: inDays(30), endOfExtendedSupportDate: inDays(395) };
}

export function addonVersions(addonName, clusterVersion) {
  const minor = Number(clusterVersion.split('.')[1]);
  const offer = (addonVersion, defaultVersion) => ({
    addonVersion,
    compatibilities: [{ clusterVersion, defaultVersion }],
  });
  return {
    addonName,
    addonVersions: [offer(`v1.${minor}.1-eksbuild.10`, false), offer(`v1.${minor}.0-eksbuild.2`, true)],
  };
}

/** The public SSM parameters for images, when the newest release is `newest`. */
export function imageParameter(name, newest) {
  const al2023 =
    /^\/aws\/service\/eks\/optimized-ami\/(1\.3[34])\/amazon-linux-2023\/(\w+)\/(\w+)\/([^/]+)\/(\w+)$/.exec(name);
  if (al2023) {
    const [, version, architecture, variant, release, field] = al2023;
    const stem = `amazon-eks-node-al2023-${architecture}-${variant}-${version}-v2026010`;
    if (release === 'recommended') return field === 'image_name' ? stem + newest : amiOf(version, newest);
    return release.startsWith(stem) ? amiOf(version, release.slice(stem.length)) : undefined;
  }
  const [, version, release, field] =
    /^\/aws\/service\/bottlerocket\/aws-k8s-(1\.3[34])\/\w+\/([^/]+)\/(\w+)$/.exec(name) ?? [];
  if (release === 'latest') return field === 'image_version' ? `1.50.${newest}-0a1b2c3d` : amiOf(version, 100 + newest);
  return /^1\.50\.\d$/.test(release) ? amiOf(version, 100 + Number(release.at(-1))) : undefined;
}
