// What the API server would refuse in the middle of an apply.

export const CONFIG_BYTES = 1024 * 1024;
export const CONFIG_KEY = /^(?!\.$|\.\.)[\w.-]{1,253}$/;
export const CONFIG_KEY_RULE = 'Use at most 253 letters, digits, "-", "_" and "."';

export interface NameRule {
  readonly pattern: RegExp;
  readonly rule: string;
}

export const SUBDOMAIN: NameRule = {
  pattern: /^(?=.{1,253}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/,
  rule: 'Use at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end',
};
export const LABEL: NameRule = {
  pattern: /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/,
  rule: 'Use at most 63 lower-case letters, digits and "-", with a letter or digit at each end',
};

export const NAME_RULES: Readonly<Record<string, NameRule>> = {
  ConfigMap: SUBDOMAIN,
  DaemonSet: SUBDOMAIN,
  Deployment: SUBDOMAIN,
  Namespace: LABEL,
  Pod: SUBDOMAIN,
  Secret: SUBDOMAIN,
  Service: LABEL,
  StatefulSet: LABEL,
};

export function tooLarge(bytes: number): string | undefined {
  return bytes > CONFIG_BYTES
    ? `holds ${bytes} bytes, and Kubernetes allows ${CONFIG_BYTES}. Split it, or use a volume.`
    : undefined;
}
