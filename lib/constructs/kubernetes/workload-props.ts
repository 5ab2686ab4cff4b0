import { z } from 'zod';
import { afterProp } from '../../cdk/after';
import { ConfigSource } from '../../cdk/config-source';
import { nameProp, namespaceProp, rolloutProps, labelMap, textMap, textValue } from '../../cdk/object-props';
import { orToken } from '../../cdk/props';
import { LABEL } from '../../kubernetes/limits';
import { checkProps } from '../health/check-props';

const port = orToken(z.int().min(1).max(65535));
const count = orToken(z.int().min(0));
const countOrPercent = z.union([count, z.string().regex(/^\d+%$/)]);
const quantities = z.record(z.string(), z.union([z.string(), z.number()]));
const apiFields = z.record(z.string(), z.unknown());
const words = orToken(z.array(textValue));

const source = z
  .union([z.string().min(1), z.custom<ConfigSource>((value) => value instanceof ConfigSource).meta({ type: 'string' })])
  .describe('A Config or Secret of this stack, or ConfigMap/NAME or Secret/NAME for one defined elsewhere.');

const mount = z.union([
  source,
  z.strictObject({ from: source, key: z.string().describe('Mounts this one key as the file at the path.') }),
  z.strictObject({ from: source, keys: z.array(z.string()).min(1).describe('Mounts only these keys.') }),
  z.strictObject({ claim: z.string().describe('A PersistentVolumeClaim.'), readOnly: z.boolean().optional() }),
]);

export const workloadProps = z.strictObject({
  name: nameProp(LABEL)
    .optional()
    .describe('Of the Deployment and all beside it. Default: the id. Changing it replaces them.'),
  namespace: namespaceProp,
  image: z.string().min(1).describe('Changing it restarts pods.'),
  command: words.optional().describe("Default: the image's. Restarts pods."),
  args: words.optional().describe("Default: the image's. Restarts pods."),
  port: port.optional().describe('The TCP port that it serves. Default: none, and so no Service. Restarts pods.'),
  replicas: count.optional().describe('Default: 1. Not with autoscale.'),
  autoscale: z
    .strictObject({
      minReplicas: count.default(1).describe('Default: 1.'),
      maxReplicas: count,
      cpuPercent: count.default(70).describe('The target, as a share of the CPU request. Default: 70.'),
    })
    .optional()
    .describe('A HorizontalPodAutoscaler. Default: none.'),
  env: z
    .record(z.string(), z.union([textValue, z.strictObject({ from: source, key: z.string() })]))
    .default({})
    .describe('Environment variables: values, or single keys of a Config or Secret. Restarts pods.'),
  envFrom: z.array(source).default([]).describe('Configs and Secrets whose keys all become variables. Restarts pods.'),
  mounts: z
    .record(z.string().startsWith('/', 'A mount path starts with "/".'), mount)
    .default({})
    .describe('What to mount at each path. Restarts pods.'),
  resources: z
    .strictObject({ requests: quantities.optional(), limits: quantities.optional() })
    .optional()
    .describe('Default: none. Restarts pods.'),
  readinessPath: z
    .string()
    .startsWith('/')
    .optional()
    .describe('An HTTP path that answers once it is ready. Default: the port accepting connections. Restarts pods.'),
  serviceAccountName: z.string().optional().describe("Default: the namespace's. Restarts pods."),
  service: z
    .union([
      z.literal(false),
      z.strictObject({
        type: z.enum(['ClusterIP', 'NodePort', 'LoadBalancer']).optional().describe('Default: ClusterIP.'),
        port: port.optional().describe("Default: the workload's port."),
        nodePort: port.optional().describe('Default: chosen by Kubernetes.'),
        annotations: textMap.optional(),
      }),
    ])
    .default({})
    .describe('The Service in front of its port, or false for none.'),
  disruptionBudget: z
    .union([
      z.literal(false),
      z.strictObject({ maxUnavailable: countOrPercent }),
      z.strictObject({ minAvailable: countOrPercent }),
    ])
    .default({ maxUnavailable: 1 })
    .describe('Default: one pod may be unavailable.'),
  spread: z.boolean().default(true).describe('Prefer different nodes and zones. Default: true. Restarts pods.'),
  labels: labelMap.default({}).describe('On every object and the pods, but never in the selector. Restarts pods.'),
  annotations: textMap.default({}).describe('On the Deployment. Restarts nothing.'),
  podAnnotations: textMap.optional().describe('Restarts pods.'),
  container: apiFields
    .default({})
    .describe("Any field of the container, in the Kubernetes API's spelling. Restarts pods."),
  pod: apiFields.default({}).describe("Any field of the pod's spec, in the Kubernetes API's spelling. Restarts pods."),
  asManifest: z
    .boolean()
    .default(false)
    .describe(
      'Write the Deployment as a kubernetes_manifest, which takes fields that the provider lacks but needs the cluster at plan time. Default: false. Changing it replaces the Deployment.',
    ),
  healthCheck: checkProps
    .optional()
    .describe('What every pod must pass after a rollout, before anything that comes after it. Restarts nothing.'),
  after: afterProp,
  rollout: rolloutProps.default({}).describe("How it rolls. Default: as the stack's."),
});

export type ParsedWorkload = z.output<typeof workloadProps>;
export type SourceReference = z.output<typeof source>;
