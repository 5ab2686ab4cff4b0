// Props that every Kubernetes construct has.
import { Token, type ITerraformDependable, type TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import { z } from 'zod';
import { DEFAULT_NAMES, OBJECT_NAME } from '../contracts/settings';
import { LABEL, labelProblem, type NameRule } from '../kubernetes/limits';
import { refuse } from '../util/errors';
import { orToken } from './props';

export function nameProp({ pattern, rule }: NameRule) {
  return orToken(
    z.string().regex(pattern, { error: ({ input }) => `"${String(input)}" is not a valid name. ${rule}.` }),
  );
}

export const namespaceProp = nameProp(LABEL)
  .optional()
  .describe("Default: the stack's namespace. Changing it replaces the objects.");

/** Text, or a whole number or boolean that stands for its text. A fraction has lost its spelling: 1.10 is 1.1. */
export const textValue = z
  .union([z.string(), z.number(), z.boolean()])
  .refine(
    (value) => typeof value !== 'number' || Number.isInteger(value) || Token.isUnresolved(value),
    'Quote a fraction, so that it keeps its spelling.',
  )
  .transform((value) =>
    typeof value === 'number' && Token.isUnresolved(value) ? Token.asString(Token.asAny(value)) : String(value),
  );

export const textMap = z.record(z.string(), textValue);

export const labelMap = textMap.superRefine((labels, context) => {
  for (const [key, value] of Object.entries(labels)) {
    const message = Token.isUnresolved(key) ? undefined : labelProblem(key, Token.isUnresolved(value) ? '' : value);
    if (message) context.addIssue({ code: 'custom', path: [key], message });
  }
});

/** Only TypeScript can give these. */
export interface MetaProps {
  /** @default the stack's Kubernetes provider */
  readonly provider?: TerraformProvider;
  readonly dependsOn?: ITerraformDependable[];
}

export const metaProps = {
  provider: z.custom<TerraformProvider>().optional(),
  dependsOn: z.array(z.custom<ITerraformDependable>()).optional(),
};

/** A construct's id is its object's name unless it is given another. */
export function nameOrId(construct: Construct, name: string | undefined, { pattern, rule }: NameRule): string {
  const { id, path } = construct.node;
  if (name === undefined && !pattern.test(id)) refuse(path, `"${id}" is not a valid name. ${rule}, or set name.`);
  return name ?? id;
}

const objects = z.array(z.string().regex(OBJECT_NAME, 'Write it as ConfigMap/NAME or Secret/NAME.'));
const allNoneOr = <List extends z.ZodType>(list: List) => z.union([z.enum(['all', 'none']), list]);
const seconds = z.int().min(1).max(999_999);

export const rolloutProps = z
  .strictObject({
    convertPods: z.boolean().describe('Turn long-running bare pods into Deployments. Default: true.'),
    restartOn: allNoneOr(objects).describe(
      'Which of the ConfigMaps and Secrets that it reads restart it. Default: all.',
    ),
    alsoRestartOn: objects.describe('Objects that it reads although no field shows it. Default: none.'),
    follow: allNoneOr(objects).describe('Objects defined elsewhere that restart it too. Default: none.'),
    skipDefaults: allNoneOr(z.array(z.enum(DEFAULT_NAMES))).describe('Rollout defaults to leave out. Default: none.'),
    drainSeconds: seconds.describe('The wait before SIGTERM. Default: 5, or 45 behind AWS IP targets. Restarts pods.'),
    sleepImage: z
      .string()
      .min(1)
      .describe('An image with a static /bin/sleep, for images that have none. Restarts pods.'),
    canRunTwice: z
      .boolean()
      .describe('Whether two copies may run at once. Default: judged from its volumes and ports.'),
    gate: z.boolean().describe('Wait for each rollout with a step, which needs Node at apply. Default: true.'),
    gateTimeoutSeconds: seconds.describe('How long a rollout may take. Default: 600.'),
    gatePatienceSeconds: seconds.describe(
      'How long a fault may last before the gate fails. Default: 15 to 90, by fault.',
    ),
  })
  .partial();
