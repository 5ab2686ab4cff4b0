const words = (text: string) => new Set<unknown>(text.split(/\s+/));

const HOLD_TEXT = words('annotations args command labels matchLabels nodeSelector');
/** Users choose the keys anywhere below these, so a key's name says nothing about its type. */
const FREE_FORM = words('binaryData data options parameters selector stringData volumeAttributes');
const NUMBERS =
  words(`activeDeadlineSeconds averageUtilization backoffLimit completions containerPort defaultMode endPort
  expirationSeconds failedJobsHistoryLimit failureThreshold fsGroup healthCheckNodePort hostPort initialDelaySeconds
  maxReplicas maxSkew minDomains minReadySeconds minReplicas nodePort number parallelism partition periodSeconds priority
  progressDeadlineSeconds replicas revisionHistoryLimit runAsGroup runAsUser seconds stabilizationWindowSeconds
  startingDeadlineSeconds successThreshold successfulJobsHistoryLimit targetCPUUtilizationPercentage
  terminationGracePeriodSeconds timeoutSeconds tolerationSeconds ttlSecondsAfterFinished weight`);
const BOOLEANS = words(`allowPrivilegeEscalation allowVolumeExpansion automountServiceAccountToken enableServiceLinks
  globalDefault hostIPC hostNetwork hostPID hostUsers immutable optional paused privileged publishNotReadyAddresses
  readOnly readOnlyRootFilesystem runAsNonRoot shareProcessNamespace stdin suspend tty`);

/** The type of a field of a built-in kind, for the fields whose name has the same type wherever it appears. */
export function wantedType(path: readonly (string | number)[]): 'text' | 'a number' | 'true or false' | undefined {
  const key = path.at(-1);
  if (HOLD_TEXT.has(path.at(-2)) || (path.at(-3) === 'env' && key === 'value')) return 'text';
  // A Service's port is a number, but the port of a probe or a NetworkPolicy may be a name.
  const isNumber = NUMBERS.has(key) || (key === 'port' && path.length === 4 && path[1] === 'ports');
  if (!(isNumber || BOOLEANS.has(key)) || path.some((step) => FREE_FORM.has(step))) return undefined;
  return isNumber ? 'a number' : 'true or false';
}
