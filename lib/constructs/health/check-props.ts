import { z } from 'zod';
import { orToken } from '../../cdk/props';
import { userJson } from '../../cdk/text';
import { CHECK_DEFAULTS, SSH_URL } from '../../contracts/check';
import type { JsonObject } from '../../util/json';

const seconds = z.number().positive().max(86_400);

const portNumber = orToken(z.int().min(1).max(65_535));
export const argv = z.array(z.string()).min(1);

export const httpProps = z.strictObject({
  port: portNumber.describe('The port that is listened on.'),
  path: orToken(z.string().regex(/^\/[!-~]*$/, 'must start with / and be URL-encoded'))
    .optional()
    .describe('Default: /.'),
  scheme: z.enum(['http', 'https']).optional().describe('Default: http.'),
  insecure: z.boolean().optional().describe('Accept any certificate. Default: false.'),
  headers: z.record(z.string(), z.string()).optional().describe('Host also names the certificate. Default: none.'),
  status: orToken(z.int().min(100).max(599)).optional().describe('Default: any 2xx. Redirects are not followed.'),
  body: z.string().optional().describe('Text that the body must hold. Default: any body.'),
  json: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .optional()
    .describe('Fields of the body, by dotted path, and the value that each must have. Default: any body.'),
});

export const checkShape = {
  http: httpProps.optional().describe('Passes when a GET request gets the expected answer.'),
  tcp: z.strictObject({ port: portNumber }).optional().describe('Passes when the port takes a connection.'),
  command: argv.optional().describe('Passes when this exits with 0. It is run with no shell.'),
  timeoutSeconds: orToken(seconds).default(CHECK_DEFAULTS.timeoutSeconds).describe('How long to keep trying.'),
  intervalSeconds: orToken(seconds).default(CHECK_DEFAULTS.intervalSeconds).describe('The pause between attempts.'),
  attemptSeconds: orToken(seconds).default(CHECK_DEFAULTS.attemptSeconds).describe('How long one attempt may take.'),
  successes: orToken(z.int().min(1)).default(CHECK_DEFAULTS.successes).describe('Attempts that must pass in a row.'),
};

export function probesIn({ http, tcp, command }: Partial<Record<'http' | 'tcp' | 'command', unknown>>): number {
  return [http, tcp, command].filter(Boolean).length;
}

export const ONE_PROBE = 'give exactly one of http, tcp and command';

export const checkProps = z.strictObject(checkShape).refine((check) => probesIn(check) === 1, ONE_PROBE);

/** A check of a workload's pods or a fleet's containers. */
export type CheckProps = z.input<typeof checkProps>;

export const sshShape = {
  url: orToken(z.string().regex(SSH_URL, 'must be ssh://[USER@]HOST[:PORT]')).describe('As ssh://deploy@10.0.0.5.'),
  hostKey: orToken(z.string().regex(/^(ssh|ecdsa|sk)-\S+ [A-Za-z0-9+/]+=*( .*)?\s*$/, 'must be as in the .pub file'))
    .optional()
    .describe("The host's public key, as `ssh-ed25519 AAAA…`. Default: the host must be in known_hosts."),
  identityFile: orToken(z.string().regex(/^(~?\/|[A-Za-z]:)[^"\n]*$/, 'must be a path that starts with / or ~/'))
    .optional()
    .describe('A private key on the machine that applies. Default: the SSH agent and ~/.ssh/config.'),
};

/** Props as part of a step's goal. */
export function goalOf(props: object): JsonObject {
  return userJson(props) as JsonObject;
}
