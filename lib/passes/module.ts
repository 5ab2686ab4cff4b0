import { CONNECTION_SETTINGS } from '../contracts/connection';
import { JOB_ANNOTATION } from '../contracts/job';
import type { WorkloadReport } from '../contracts/report';
import { fromAnnotations, type RolloutSettings } from '../contracts/settings';
import { KubeObject } from '../kubernetes/kube-object';
import { aliasOf, providerBlock } from '../terraform/providers';
import type { Note, Problem } from '../util/errors';
import { blocksOf, type Json, type JsonObject } from '../util/json';
import type { Intent } from './intent';
import { providerOf, Resources } from './resources';

export interface PassOptions {
  /** For every workload that does not say otherwise. */
  readonly settings?: RolloutSettings;
  /** Whether these workloads may have been applied without evenkeel, and so may run with no preStop hook. */
  readonly alreadyRunning?: boolean;
  /** Whether another module calls this one. */
  readonly isChild?: boolean;
  /** Whether state may hold resources of the kubectl provider, which Terraform cannot delete without its settings. */
  readonly hadKubectl?: boolean;
  /** Whether the plan checks for Node. @default as `wantsNodeCheck` says of this module */
  readonly checkNode?: boolean;
  /** What constructs ask for their resources, by address. */
  readonly intents?: ReadonlyMap<string, Intent>;
  /** Locals to declare, each as the hash of the definitions of the resources at some addresses. */
  readonly fingerprints?: ReadonlyMap<string, readonly string[]>;
  /** Where a resource came from, for messages. @default its construct path, else its address */
  readonly where?: (address: string) => string | undefined;
  /** The connection of a provider such as `kubernetes` or `kubernetes.east`. @default its block in this module */
  readonly connection?: (provider: string) => Json;
}

/** One Terraform module as the passes see it: its resources, the settings for them, and what there is to report. */
export class Module extends Resources {
  readonly notes: Note[] = [];
  readonly problems: Problem[] = [];
  /** The address that each converted resource had: a Deployment as a pod, and a job's template as a Job. */
  readonly formerAddresses = new Map<string, string>();
  private readonly reports = new Map<string, WorkloadReport>();
  private readonly settings = new Map<string, RolloutSettings>();

  constructor(
    configuration: JsonObject,
    readonly options: PassOptions = {},
  ) {
    super(configuration);
  }

  /** What a construct asked for a resource. A converted resource keeps its intent. */
  intentOf(address: string): Intent {
    return this.options.intents?.get(this.formerAddresses.get(address) ?? address) ?? {};
  }

  /** The address of a resource now, which differs from the declared one if it was converted. */
  currentAddress(declared: string): string {
    return this.resource(declared)
      ? declared
      : ([...this.formerAddresses].find(([, pod]) => pod === declared)?.[0] ?? declared);
  }

  /** The connection settings of the Kubernetes provider that a resource uses. */
  connection(body: JsonObject): Json {
    const provider = providerOf(body);
    if (this.options.connection) return this.options.connection(provider);
    return connectionIn(providerBlock(this.configuration, 'kubernetes', aliasOf(provider)) ?? {});
  }

  /** The stack's settings, overridden by the object's `evenkeel/` annotations. */
  settingsOf(object: KubeObject): RolloutSettings {
    let settings = this.settings.get(object.address);
    if (!settings) {
      const own = fromAnnotations(this.annotationsOf(object), (message) => this.refuse(object.address, message));
      this.warnOfHiddenSettings(object);
      this.settings.set(object.address, (settings = { ...this.options.settings, ...own }));
    }
    return settings;
  }

  /** An object's annotations together with its pod template's, since people put them on either. */
  annotationsOf(object: KubeObject): Record<string, string | undefined> {
    return {
      ...this.entries(object.template?.at('metadata')?.get('annotations')),
      ...this.entries(object.metadata?.get('annotations')),
    };
  }

  report(workload: KubeObject): WorkloadReport {
    let report = this.reports.get(workload.address);
    if (!report) {
      const { kind, address } = workload;
      const name = this.show(workload.name ?? workload.resourceName);
      report = { kind, name, namespace: this.show(workload.namespace), address, restartsOn: [], unresolved: [] };
      this.reports.set(address, report);
    }
    return report;
  }

  /** As in "Deployment web". */
  title(object: KubeObject): string {
    if (!this.isJob(object)) return `${object.kind} ${this.show(object.name ?? object.resourceName)}`;
    return `Job ${this.entries(object.metadata?.get('annotations'))[JOB_ANNOTATION] ?? this.show(object.name)}`;
  }

  note(level: Note['level'], address: string, message: string): void {
    this.notes.push({ level, where: this.where(address), message });
  }

  /** The passes go on, so that all problems are reported together. */
  refuse(address: string, message: string): void {
    this.problems.push({ where: this.where(address), message });
  }

  /** To obey these now would restart pods that an earlier release left alone. */
  private warnOfHiddenSettings(object: KubeObject): void {
    const code = [object.metadata, object.template?.at('metadata')]
      .map((metadata) => this.resolve(metadata?.get('annotations')))
      .filter((map) => typeof map === 'string');
    const named = new Set(code.join().match(/(?<![\w.])evenkeel\/[\w-]+/g));
    const hidden = [...named].filter((key) => !(key in this.annotationsOf(object)));
    if (hidden.length === 0) return;
    const message = `${this.title(object)} has ${hidden.join(', ')} inside an expression, where synth cannot read it, so it has no effect. Write those annotations as a plain map, on the workload or on its pod template.`;
    this.note('warning', object.address, message);
  }

  private where(address: string): string {
    const original = this.formerAddresses.get(address) ?? address;
    const path = blocksOf(blocksOf(this.resource(address)?.body['//'])[0]?.metadata)[0]?.path;
    return this.options.where?.(original) ?? (typeof path === 'string' ? path : original);
  }
}

/** The connection settings in a provider's block. */
export function connectionIn(block: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(block).filter(([key]) => CONNECTION_SETTINGS.includes(key)));
}
