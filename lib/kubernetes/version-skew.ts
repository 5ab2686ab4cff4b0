// Kubernetes' version skew policy. Versions look like 1.34, 1.34.3 or v1.34.3-eks-113cf36.

/** How many minor versions a kubelet may be behind the API server. */
export const KUBELET_LAG = 3;

const VERSION = /^v?1\.(\d+)(?:\.(\d+))?(?:[-+].*)?$/;

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

/** 34 for 1.34.3, and NaN for what is not a version. */
export function minorOf(version: string): number {
  return Number(VERSION.exec(version)?.[1]);
}

/** Orders two versions. Patch numbers count only when both have one. */
export function compareVersions(a: string, b: string): number {
  const patchOf = (version: string) => Number(VERSION.exec(version)?.[2]);
  return minorOf(a) - minorOf(b) || patchOf(a) - patchOf(b) || 0;
}

/** Why a control plane cannot go from one version to another in one step, if it cannot. */
export function stepProblem(from: string, to: string): string | undefined {
  const distance = minorOf(to) - minorOf(from);
  if (Math.abs(distance) <= 1) return undefined;
  const next = `1.${minorOf(from) + Math.sign(distance)}`;
  return `the control plane moves one minor version at a time, and ${from} to ${to} skips ${next}. Go to ${next} and apply first.`;
}

/** Why nodes of one version cannot run under a control plane of another, if they cannot. */
export function skewProblem(controlPlane: string, node: string): string | undefined {
  const lag = minorOf(controlPlane) - minorOf(node);
  if (lag < 0) return `nodes on ${node} would be newer than the control plane on ${controlPlane}.`;
  if (lag <= KUBELET_LAG) return undefined;
  return `nodes on ${node} would be more than ${KUBELET_LAG} minor versions behind the control plane on ${controlPlane}.`;
}
