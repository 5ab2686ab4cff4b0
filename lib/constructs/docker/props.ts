import { Token } from 'cdktf';
import { z } from 'zod';
import { afterProp } from '../../cdk/after';
import { orToken } from '../../cdk/props';
import { SSH_URL } from '../../contracts/check';
import { parsePort } from '../../contracts/fleet';
import { argv, checkProps, sshShape } from '../health/check-props';

const REPLACES = 'Changing it replaces the container.';
const NO_LITERAL = 'must be { variable: NAME } or a token, never the secret itself';

const name = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,62}$/, 'must be up to 63 letters, digits, _, . and -, and start with a letter or digit');
const variableName = z.string().regex(/^[^=\s]+$/, 'must hold no = and no space');
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const secret = z.union(
  [
    z.strictObject({ variable: z.string().regex(/^[A-Za-z_][\w-]*$/) }),
    z.string().refine((text) => Token.isUnresolved(text), NO_LITERAL),
  ],
  NO_LITERAL,
);

const file = z
  .strictObject({
    path: z.string().optional().describe('A file of the project, copied byte for byte.'),
    content: z.string().optional().describe('The text itself.'),
    secret: secret.optional().describe('Text that stays out of plans and state.'),
    mode: z
      .string()
      .regex(/^0?[0-7]{3}$/, 'must be octal, as "0640"')
      .optional()
      .describe('Default: "0644", or "0400" for a secret.'),
    uid: z.int().min(0).optional().describe('Its owner and group. Default: 0.'),
  })
  .refine(
    ({ path, content, secret }) => [path, content, secret].filter((source) => source !== undefined).length === 1,
    'give exactly one of path, content and secret',
  );
const filePath = z.string().regex(/^(\/(?!\.\.?(\/|$))[^/]+)+$/, 'must be the absolute path of a file');

const port = z.string().refine((text) => parsePort(text), 'must be [[ADDRESS:]PUBLISHED:]PORT[/udp], from 1 to 65535');
const volume = z
  .string()
  .regex(/^(\/[^:]*|[A-Za-z0-9][\w.-]+):\/[^:]*(:[\w,]+)?$/, 'must be NAME:/PATH or /HOST/PATH:/PATH, then maybe :ro');

/** Set on the fleet, on a container, or both. Maps are merged, and for all else the container's wins. */
const containerShape = {
  image: orToken(z.string().regex(/^\w[\w./:@-]*$/, 'must be an image name'))
    .optional()
    .describe(REPLACES),
  entrypoint: argv.optional().describe(`Default: the image's. ${REPLACES}`),
  command: argv.optional().describe(`Default: the image's. ${REPLACES}`),
  user: z.string().optional().describe(`Default: the image's. ${REPLACES}`),
  env: z.record(variableName, scalar).optional().describe(`Environment variables. ${REPLACES}`),
  secrets: z
    .record(variableName, secret)
    .optional()
    .describe('Environment variables that stay out of plans and state. A new value replaces the container.'),
  files: z
    .record(filePath, z.union([z.string(), file], 'must be a path, or { path | content | secret, mode: "0644", uid }'))
    .optional()
    .describe('Files by their path in the container. A string is a path in the project. New content replaces it.'),
  labels: z
    .record(z.string().regex(/^(?!evenkeel\.)/, 'must not start with "evenkeel."'), z.string())
    .optional()
    .describe(REPLACES),
  ports: z.array(orToken(port)).optional().describe(`As "8080:80", or "80" for any free port. ${REPLACES}`),
  volumes: z.array(orToken(volume)).optional().describe(`As "data:/var/lib/app". They are never removed. ${REPLACES}`),
  networks: z.array(orToken(name)).optional().describe(`Made if missing. Default: Docker's bridge. ${REPLACES}`),
  restart: z
    .enum(['no', 'always', 'unless-stopped', 'on-failure'])
    .optional()
    .describe(`Default: unless-stopped. ${REPLACES}`),
  healthCheck: checkProps
    .optional()
    .describe("Default: the image's HEALTHCHECK, or else that it keeps running. Changing it replaces nothing."),
};

const hostUrl = z
  .string()
  .refine((url) => SSH_URL.test(url) || /^unix:\/\/\/./.test(url), 'must be ssh://[USER@]HOST[:PORT] or unix:///PATH');

const container = z.strictObject({
  host: z.string().describe('A key of hosts.'),
  name: name.optional().describe("The container's name on its host. Default: the fleet's."),
  ...containerShape,
});

export const dockerFleetProps = z.strictObject({
  hosts: z
    .record(name, z.strictObject({ ...sshShape, url: orToken(hostUrl).describe('ssh://USER@HOST or unix:///PATH.') }))
    .describe('The machines. A key stands for one machine: to move to another, use a new key.'),
  containers: z.array(container).optional().describe('In the order that they roll. Default: one on each host.'),
  ...containerShape,
  registries: z
    .record(z.string(), z.strictObject({ username: z.string(), password: secret }))
    .optional()
    .describe('Logins by registry host, as ghcr.io or docker.io. They are not stored on the hosts.'),
  maxUnavailable: orToken(z.int().min(1)).default(1).describe('How many containers roll at once.'),
  stopGraceSeconds: orToken(z.int().min(0)).default(30).describe('The time between the stop signal and SIGKILL.'),
  order: z
    .enum(['auto', 'stop-first'])
    .default('auto')
    .describe('auto starts the new container first, unless a fixed port or a writable volume forbids it.'),
  pull: z.enum(['missing', 'always']).default('missing').describe('When to pull for a container that is to roll.'),
  takeOver: z.boolean().default(false).describe('Replace containers of these names that this fleet did not make.'),
  hooks: z
    .strictObject({
      beforeStop: argv.optional().describe('Takes a container out of its load balancer.'),
      afterHealthy: argv.optional().describe('Puts a container into its load balancer.'),
      drainSeconds: orToken(z.number().min(0)).default(2).describe('The wait after beforeStop.'),
      timeoutSeconds: orToken(z.int().positive()).default(60).describe('How long a hook may take.'),
    })
    .optional()
    .describe('Commands for the machine that applies. They must be safe to repeat. Changing them replaces nothing.'),
  after: afterProp,
});

export type DockerFleetProps = z.input<typeof dockerFleetProps>;
export type FleetProps = z.output<typeof dockerFleetProps>;
export type ContainerProps = z.output<typeof container>;
export type FileProps = z.output<typeof file>;
export type SecretProp = z.output<typeof secret>;
