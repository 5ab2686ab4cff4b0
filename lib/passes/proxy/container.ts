import {
  PROXY_ADMIN_PORT,
  PROXY_CONTAINER,
  PROXY_HOLD_PATH,
  PROXY_LONGEST_VARIABLE,
  PROXY_PORT,
} from '../../contracts/proxy';
import { escapeText, interpolate, literalText, toHcl } from '../../terraform/template';
import type { Json, JsonObject } from '../../util/json';
import { configuration, READY_PATH, SCRIPT, SPEAKS_PATH, START } from './programs';

export interface ProxyPlan {
  readonly image: string;
  readonly protocol: 'http' | 'http2';
  /** The name that Services ask for, which the server's port gives up. */
  readonly portName: Json;
  readonly serverPort: Json;
  readonly drainSeconds: number;
  readonly longestRequestSeconds: number;
}

const ask = (path: string) => ({ httpGet: { path, port: PROXY_ADMIN_PORT, scheme: 'HTTP' } });

/** The preStop hook of the containers beside the proxy. The kubelet makes the request, so it needs nothing of their images. */
export const holdHook = (): JsonObject => ask(PROXY_HOLD_PATH);

/**
 * Fit for namespaces that enforce the restricted Pod Security level, or a quota. Every field that the API would default
 * is given, or a manifest that gains the container fails its apply.
 */
export function proxyContainer(plan: ProxyPlan, isManifest: boolean): JsonObject {
  const { serverPort, drainSeconds: seconds } = plan;
  // The provider's typed resources have no field for the kubelet's sleep. A bare `sleep` would be taken for the server's.
  const preStop = isManifest ? { sleep: { seconds } } : { exec: { command: ['sh', '-c', `sleep ${seconds}`] } };
  const variables = {
    SERVER_PORT: literalText(serverPort) ?? interpolate(`tostring(${toHcl(serverPort)})`),
    DRAIN_SECONDS: String(seconds),
    [PROXY_LONGEST_VARIABLE]: String(plan.longestRequestSeconds),
    CONFIG: escapeText(configuration(plan.protocol)),
    SCRIPT: escapeText(SCRIPT),
  };
  const probe = { successThreshold: 1, timeoutSeconds: 5 };
  return {
    name: PROXY_CONTAINER,
    image: escapeText(plan.image),
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', escapeText(START)],
    env: [
      { name: 'POD_IP', valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: 'status.podIP' } } },
      ...Object.entries(variables).map(([name, value]) => ({ name, value })),
    ],
    ports: [{ name: plan.portName, containerPort: PROXY_PORT, protocol: 'TCP' }],
    // A server that wants TLS or another protocol never passes this, so its old pods go on serving.
    startupProbe: { ...ask(SPEAKS_PATH), ...probe, periodSeconds: 1, failureThreshold: 86_400 },
    readinessProbe: { ...ask(READY_PATH), ...probe, periodSeconds: 2, failureThreshold: 3 },
    lifecycle: { preStop },
    resources: { requests: { cpu: '10m', memory: '32Mi' }, limits: { cpu: '1', memory: '256Mi' } },
    securityContext: {
      allowPrivilegeEscalation: false,
      capabilities: { drop: ['ALL'] },
      readOnlyRootFilesystem: true,
      runAsNonRoot: true,
      runAsUser: 65534,
      seccompProfile: { type: 'RuntimeDefault' },
    },
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
  };
}
