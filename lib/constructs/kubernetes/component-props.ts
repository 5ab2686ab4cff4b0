import { z } from 'zod';
import { workloadProps } from './workload-props';

const name = z.string().regex(/^[A-Za-z_][\w-]*$/, 'A name starts with a letter, and holds letters, digits, _ and -.');

const endpoint = z.strictObject({
  port: z.int().min(1).max(65535).describe('The TCP port of the container.'),
  scheme: z
    .string()
    .regex(/^[a-z][a-z0-9+.-]*$/, 'Write a scheme such as http.')
    .optional()
    .describe('Makes the address a URL. Default: none, so HOST:PORT.'),
  path: z.string().startsWith('/', 'A path starts with "/".').optional().describe('Ends the address. Default: none.'),
  description: z.string().optional(),
});

const parameter = z
  .strictObject({
    type: z.enum(['string', 'number', 'boolean']).optional().describe("Default: its default's type, else string."),
    default: z
      .union([z.string(), z.number(), z.boolean()])
      .optional()
      .describe('Default: none, so the container gets nothing.'),
    required: z.boolean().optional().describe('Whether each component must give it. Default: false.'),
    description: z.string().optional().describe('Shown when it is missing.'),
    env: z
      .string()
      .regex(/^[A-Za-z_]\w*$/, 'That is not a name for an environment variable.')
      .optional()
      .describe('The environment variable that gets it. Default, unless file is set: its name, as in FILE_TO_CREATE.'),
    file: z
      .string()
      .regex(/^(\/[^/]+)*\/[\w.-]+$/, 'Give the absolute path of a file, as in /etc/app/config.json.')
      .optional()
      .describe('The mounted JSON file that gets it, under its name. Default: none.'),
    sensitive: z.boolean().optional().describe('Deliver it through a Secret. Default: false.'),
  })
  .refine(({ type, default: value }) => !type || value === undefined || typeof value === type, {
    path: ['default'],
    message: "is not of the parameter's type.",
  })
  .refine(({ required, default: value }) => !required || value === undefined, {
    path: ['required'],
    message: 'a parameter with a default is never missing. Keep one of the two.',
  });

export const componentDefinition = workloadProps.omit({ name: true, namespace: true, port: true }).extend({
  description: z.string().optional(),
  endpoints: z
    .record(name, endpoint)
    .optional()
    .describe('What it serves, by name. The first is the one that is probed. Restarts pods.'),
  parameters: z.record(name, parameter).optional().describe('What can be set on each component.'),
});

export const componentProps = workloadProps
  .omit({ port: true })
  .partial()
  .extend({
    definition: componentDefinition.describe('What kind of component this is.'),
    parameters: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Values for the definition's parameters. Changing one restarts this component alone."),
    connections: z
      .record(z.string(), z.string())
      .optional()
      .describe("Parameters that get the address of another component's endpoint."),
  });

export const endpointOptions = z.strictObject({
  by: z
    .enum(['name', 'ip'])
    .optional()
    .describe('Address the Service by DNS name, or by its cluster IP for a client with no DNS. Default: name.'),
});

export type ComponentDefinition = z.input<typeof componentDefinition>;
export type EndpointOptions = z.input<typeof endpointOptions>;
export type Parameter = z.output<typeof parameter>;
