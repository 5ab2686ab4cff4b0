import { instanceOf, repetitionOf } from '../terraform/repetition';
import { blocksOf, type Json, type JsonObject } from '../util/json';
import { Fields } from './fields';
import type { WorkloadKind } from './rollout-status';

const TYPED_KINDS: Readonly<Record<string, string>> = {
  config_map: 'ConfigMap',
  daemon_set: 'DaemonSet',
  daemonset: 'DaemonSet',
  deployment: 'Deployment',
  horizontal_pod_autoscaler: 'HorizontalPodAutoscaler',
  ingress: 'Ingress',
  namespace: 'Namespace',
  persistent_volume_claim: 'PersistentVolumeClaim',
  pod: 'Pod',
  secret: 'Secret',
  service: 'Service',
  stateful_set: 'StatefulSet',
};

export const MANIFEST = 'kubernetes_manifest';
export const WORKLOAD_KINDS: readonly WorkloadKind[] = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** Other API groups reuse these kinds' names for other things, as Knative does with Service. */
const BUILT_IN_GROUP = /^((apps|autoscaling|networking\.k8s\.io)\/)?v\d\w*$/;

/** A Terraform resource, seen as the Kubernetes object that it declares. */
export class KubeObject {
  readonly address: string;

  private constructor(
    readonly type: string,
    readonly resourceName: string,
    /** The resource's whole block, with its meta-arguments. */
    readonly body: JsonObject,
    /** As the API spells it; `group/Kind` outside the groups that hold workloads. */
    readonly kind: string,
    readonly fields: Fields,
  ) {
    this.address = `${type}.${resourceName}`;
  }

  /** Undefined for another provider's resource, a kind that no rule needs, or a manifest that is opaque. */
  static of(type: string, resourceName: string, body: JsonObject): KubeObject | undefined {
    if (type !== MANIFEST) {
      const kind = TYPED_KINDS[/^kubernetes_(\w+?)(_v\d\w*)?$/.exec(type)?.[1] ?? ''];
      return kind ? new KubeObject(type, resourceName, body, kind, new Fields(body, 'provider')) : undefined;
    }
    const fields = new Fields(blocksOf(body.manifest)[0] ?? {}, 'api');
    const [kind, version] = [fields.literal('kind'), fields.literal('apiVersion')];
    if (!kind || !version) return undefined;
    const qualified = BUILT_IN_GROUP.test(version) ? kind : `${version.split('/')[0]}/${kind}`;
    return new KubeObject(type, resourceName, body, qualified, fields);
  }

  get isManifest(): boolean {
    return this.type === MANIFEST;
  }

  get metadata(): Fields | undefined {
    return this.fields.at('metadata');
  }

  get spec(): Fields | undefined {
    return this.fields.at('spec');
  }

  get name(): Json {
    return this.metadata?.get('name');
  }

  get namespace(): Json {
    return this.metadata?.get('namespace') ?? 'default';
  }

  /** What holds the pod's `metadata` and `spec`: a workload's template, or a bare pod itself. */
  get template(): Fields | undefined {
    return this.kind === 'Pod' ? this.fields : this.fields.at('spec', 'template');
  }

  get pod(): Fields | undefined {
    return this.template?.at('spec');
  }

  get instance(): string {
    return instanceOf(this.address, this.body);
  }

  get repetition(): JsonObject {
    return repetitionOf(this.body);
  }

  /** The expression for an instance's name or namespace, which also orders its user after it. */
  reference(field: 'name' | 'namespace', instance = this.instance): string {
    if (!this.isManifest) return `${instance}.metadata[0].${field}`;
    return field === 'name'
      ? `${instance}.manifest.metadata.name`
      : `try(${instance}.manifest.metadata.namespace, "default")`;
  }
}
