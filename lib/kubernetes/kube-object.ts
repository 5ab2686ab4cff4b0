import { instanceOf, instancesOf, repetitionOf } from '../terraform/repetition';
import { blocksOf, type Json, type JsonObject } from '../util/json';
import { Fields } from './fields';
import { groupOf, isBuiltIn } from './kinds';
import type { WorkloadKind } from './rollout-status';

/** The provider's resources that patch an object or ask for something, and so declare none. */
const NOT_AN_OBJECT = /^(annotations|labels|env|node_taint|token_request|default_service_account|\w+_data)$/;
const IRREGULAR_KINDS: Readonly<Record<string, string>> = {
  api_service: 'APIService',
  csi_driver: 'CSIDriver',
  daemonset: 'DaemonSet',
};

export const MANIFEST = 'kubernetes_manifest';
export const WORKLOAD_KINDS: readonly WorkloadKind[] = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** A Terraform resource, seen as the Kubernetes object that it declares. */
export class KubeObject {
  readonly address: string;

  private constructor(
    readonly type: string,
    readonly resourceName: string,
    /** The resource's whole block, with its meta-arguments. */
    readonly body: JsonObject,
    /** As the API spells it; `group/Kind` for a custom kind, since those reuse names, as Knative does with Service. */
    readonly kind: string,
    readonly fields: Fields,
  ) {
    this.address = `${type}.${resourceName}`;
  }

  /** Undefined for another provider's resource, or for a manifest that is opaque. */
  static of(type: string, resourceName: string, body: JsonObject): KubeObject | undefined {
    if (type !== MANIFEST) {
      const kind = typedKind(type);
      return kind ? new KubeObject(type, resourceName, body, kind, new Fields(body, 'provider')) : undefined;
    }
    const fields = new Fields(blocksOf(body.manifest)[0] ?? {}, 'api');
    const [kind, version] = [fields.literal('kind'), fields.literal('apiVersion')];
    if (!kind || !version) return undefined;
    const qualified = isBuiltIn(version) ? kind : `${groupOf(version)}/${kind}`;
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
    if (this.kind === 'Pod') return this.fields;
    return (this.kind === 'CronJob' ? this.spec?.at('jobTemplate', 'spec') : this.spec)?.at('template');
  }

  /** Where a manifest has its pod template, as `computed_fields` spells it. */
  get templatePath(): string {
    return this.kind === 'CronJob' ? 'spec.jobTemplate.spec.template' : 'spec.template';
  }

  get pod(): Fields | undefined {
    return this.template?.at('spec');
  }

  get instance(): string {
    return instanceOf(this.address, this.body);
  }

  get instances(): string {
    return instancesOf(this.address, this.body);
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

  /** An expression that changes when the object is made anew. A manifest's is always null, but is unknown at that time. */
  uid(instance = this.instance): string {
    return this.isManifest ? `try(${instance}.object.metadata.uid, null)` : `${instance}.metadata[0].uid`;
  }
}

function typedKind(type: string): string | undefined {
  const [, name] = /^kubernetes_(\w+?)(_v\d[a-z\d]*)?$/.exec(type) ?? [];
  if (!name || NOT_AN_OBJECT.test(name)) return undefined;
  return IRREGULAR_KINDS[name] ?? name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
