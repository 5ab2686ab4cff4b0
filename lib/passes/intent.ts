/** A name that the user wrote, and the resources of this stack that it stands for. */
export interface Named {
  readonly name: string;
  readonly addresses: readonly string[];
}

/** What a construct asks of the passes for one of its resources, where Terraform JSON has no way to say it. */
export interface Intent {
  /** What messages call the resource. */
  readonly title?: string;
  /** It starts once these have passed their gates and checks. */
  readonly after?: readonly Named[];
  /** It is a health check of these. */
  readonly guards?: readonly Named[];
  /** It reads the connection of a Kubernetes provider from a local, which the passes declare. */
  readonly connection?: { readonly local: string; readonly provider?: string };
  /** An instance that is no longer wanted goes only after the resources that depend on this one have changed. */
  readonly removeLast?: boolean;
  /** The address that it had before its construct was renamed. */
  readonly movedFrom?: string;
  /** Its object has a new name too, and the old one must serve until the new one does. */
  readonly renamed?: boolean;
  /** Its object was read from a file, so the passes may choose the resource that applies it. */
  readonly fromFile?: boolean;
  /** It is a chart that installs the definitions of these kinds, each as `group/Kind`. */
  readonly defines?: readonly string[];
  /** It is a Service whose selector cannot change. */
  readonly fixedSelector?: boolean;
  /** It is a chart that renders the same with no cluster. */
  readonly preview?: boolean;
  /** Its object is taken into state if it is already running. */
  readonly adopt?: boolean;
}
