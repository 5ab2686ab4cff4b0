import { z } from 'zod';
import { afterProp } from '../../cdk/after';
import { nameProp, namespaceProp, rolloutProps } from '../../cdk/object-props';
import { orToken } from '../../cdk/props';
import { KEPT_NAME } from '../../contracts/helm';

export const RELEASE_NAME = {
  pattern: /^[a-z0-9]([-.a-z0-9]{0,51}[a-z0-9])?$/,
  rule: 'Use at most 53 lower-case letters, digits, - and ., with a letter or digit at each end',
};

const text = z.string().min(1);
const label = z.string().regex(/^[\w./-]*$/, 'A label holds letters, digits, _, ., / and -.');

export const chartProps = z.strictObject({
  chart: text.describe(
    "A folder or .tgz of the project, a chart's name in repository, or a URL. Changing it, or a local chart's files, upgrades the release.",
  ),
  repository: text.optional().describe('The https:// or oci:// address of a chart repository. Default: none.'),
  version: text
    .optional()
    .describe("The chart's version. Default: a local chart's own, else the newest. Changing it upgrades the release."),
  name: nameProp(RELEASE_NAME)
    .optional()
    .describe('Of the release. Default: the id. Changing it replaces the release.'),
  namespace: namespaceProp,
  createNamespace: z.boolean().default(false).describe('Let Helm create the namespace. Default: false.'),
  valuesFiles: z
    .array(text)
    .default([])
    .describe('YAML files of values. Later ones win. Changing one upgrades the release.'),
  values: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('Values, over those of the files. Changing them upgrades the release.'),
  sensitiveValues: z
    .record(text, z.string())
    .default({})
    .describe(
      'Text that plans must not show, by path as in auth.password. Give each a sensitive variable. Changing them upgrades the release.',
    ),
  atomic: z.boolean().default(true).describe('Roll back an upgrade that fails. Default: true.'),
  timeoutSeconds: orToken(z.int().min(1))
    .default(300)
    .describe('How long Helm waits, for each hook and for the pods. Default: 300.'),
  adopt: z
    .boolean()
    .default(false)
    .describe('Take over an installed release of this name, by upgrading it to these values. Default: false.'),
  keepSelectors: z
    .record(
      z.string().regex(KEPT_NAME, 'Write it as Deployment/NAME, StatefulSet/NAME, DaemonSet/NAME or Service/NAME.'),
      z.record(label.min(1), label),
    )
    .optional()
    .describe(
      "Selectors to use in place of the chart's, which Kubernetes would refuse to change. Default: none. Restarts pods.",
    ),
  postRenderer: z
    .strictObject({
      command: text.describe('A program on PATH, or a file of the project.'),
      args: z.array(z.string()).default([]),
    })
    .optional()
    .describe("Your own post-renderer, which runs before evenkeel's. Default: none. Changing it upgrades the release."),
  rollout: rolloutProps
    .omit({ convertPods: true, follow: true })
    .default({})
    .describe("How its workloads roll. Default: as the stack's."),
  after: afterProp,
  release: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("Any other attribute of helm_release, in the provider's spelling, such as repository_username."),
});

export type ParsedChart = z.output<typeof chartProps>;
