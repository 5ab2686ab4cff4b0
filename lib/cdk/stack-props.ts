import { z } from 'zod';
import { LABEL } from '../kubernetes/limits';
import { nameProp, rolloutProps } from './object-props';

const text = z.string().min(1);

const connectionProps = z
  .strictObject({
    configPath: text,
    configPaths: z.array(text),
    configContext: text,
    configContextAuthInfo: text,
    configContextCluster: text,
    host: text,
    clusterCaCertificate: text,
    tlsServerName: text,
    insecure: z.boolean(),
    proxyUrl: text,
    token: text,
    clientCertificate: text,
    clientKey: text,
    username: text,
    password: text,
    exec: z.strictObject({
      apiVersion: text,
      command: text,
      args: z.array(z.string()).optional(),
      env: z.record(z.string(), z.string()).optional(),
    }),
  })
  .partial();

export const rolloutStackProps = z.strictObject({
  kubernetes: connectionProps
    .optional()
    .describe("The cluster, in the provider's settings. Default: as KUBE_CONFIG_PATH and KUBE_CTX say at apply."),
  namespace: nameProp(LABEL)
    .default('default')
    .describe('For objects that name none. Default: default. Changing it replaces them.'),
  rollout: rolloutProps.default({}).describe('How workloads roll, unless they say otherwise.'),
  alreadyRunning: z
    .boolean()
    .default(false)
    .describe(
      'Its Deployments may have been applied without evenkeel: drain their old pods in the rollout that adds the hook. Default: false.',
    ),
  backend: z
    .record(z.string(), z.record(z.string(), z.unknown()))
    .refine((backend) => Object.keys(backend).length === 1, 'Give one backend, as in { s3: { bucket, key, region } }.')
    .optional()
    .describe(
      "A Terraform backend and its settings, in Terraform's spelling. Default: a local file beside the project.",
    ),
});

export type RolloutStackProps = z.input<typeof rolloutStackProps>;
export type ConnectionProps = z.input<typeof connectionProps>;
