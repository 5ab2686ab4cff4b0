import { z } from 'zod';
import { type NamespacedProps, namespaceProp } from '../../cdk/object-props';

/** The props of Manifests. */
export interface ManifestsProps extends NamespacedProps {
  /** YAML or JSON files, and folders of them at any depth. Moving an object between files restarts nothing. */
  paths: string[];
  /**
   * Custom kinds that have no namespace, where their definitions are not among these files. Default: none. Changing it
   * replaces objects of those kinds.
   */
  clusterScopedKinds?: string[];
  /** Takes the objects that are already running into Terraform's state, and replaces none. Default: false. */
  adopt?: boolean;
}

export const manifestsProps = z.strictObject({
  paths: z.array(z.string().min(1)).min(1),
  namespace: namespaceProp,
  clusterScopedKinds: z.array(z.string()).default([]),
  adopt: z.boolean().default(false),
});
