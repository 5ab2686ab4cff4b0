import {
  KEEP_SELECTORS_SETTING,
  KEPT_NAME,
  RECOVER_SETTING,
  ROLLOUT_SETTING,
  type KeptSelectors,
} from '../../contracts/helm';
import { fromAnnotations, type RolloutSettings } from '../../contracts/settings';
import { aliasOf, providerBlock } from '../../terraform/providers';
import { instanceOf, repetitionOf } from '../../terraform/repetition';
import { interpolate, literalText } from '../../terraform/template';
import { blocksOf, isObject, type Json, type JsonObject } from '../../util/json';
import { checksumKey } from '../config/digest';
import { connectionIn, type Module } from '../module';
import type { Resource } from '../resources';

/** A `helm_release`, with the `evenkeel/` entries of its `set` taken out and read. */
export class HelmRelease {
  readonly address: string;
  readonly body: JsonObject;
  readonly settings: RolloutSettings;
  /** Whether it asks for rollout defaults and a gate. */
  readonly rollout: boolean;
  /** Whether it asks to be taken back into the state when the provider drops it. */
  readonly recover: boolean;
  readonly keepSelectors?: KeptSelectors;
  /** As `helm` or `helm.east`. */
  readonly provider: string;

  constructor(
    readonly module: Module,
    readonly resource: Resource,
  ) {
    ({ address: this.address, body: this.body } = resource);
    this.provider = typeof this.body.provider === 'string' ? this.body.provider : 'helm';
    const complain = (message: string) => module.refuse(this.address, message);
    const {
      [ROLLOUT_SETTING]: rollout,
      [RECOVER_SETTING]: recover,
      [KEEP_SELECTORS_SETTING]: kept,
      ...others
    } = this.takeSettings();
    this.settings = { ...module.options.settings, ...fromAnnotations(others, complain) };
    const flag = (name: string, value = 'false') => {
      if (!/^(true|false)$/.test(value)) complain(`${name} must be "true" or "false".`);
      return value === 'true';
    };
    this.rollout = flag(ROLLOUT_SETTING, rollout);
    this.recover = flag(RECOVER_SETTING, recover);
    this.keepSelectors = kept === undefined ? undefined : readSelectors(kept, complain);
  }

  get namespace(): Json {
    return this.body.namespace ?? 'default';
  }

  /** Terraform JSON for a `Release`. It does not refer to the resource, so it can serve what comes first. */
  get identity(): JsonObject {
    return { name: this.body.name, namespace: this.namespace, driver: this.providerBlock?.helm_driver };
  }

  /** Undefined in a module that cannot see its provider. */
  get connection(): Json {
    const { connection } = this.module.options;
    if (connection) return connection(this.provider);
    const settings = this.providerBlock?.kubernetes;
    return typeof settings === 'string' ? settings : connectionIn(blocksOf(settings)[0] ?? {});
  }

  /** With the `manifest` experiment, the provider renders the chart in every plan. */
  get rendersAtPlan(): boolean {
    return mayBeOn(blocksOf(this.providerBlock?.experiments)[0]?.manifest);
  }

  /** A secret of this stack's, for the post-renderer. It is derived, because arguments show in the list of processes. */
  get key(): string {
    return interpolate(`sha256("helm/\${${checksumKey(this.module)}}")`);
  }

  get repetition(): JsonObject {
    return repetitionOf(this.body);
  }

  get instance(): string {
    return instanceOf(this.address, this.body);
  }

  warn(message: string): void {
    this.module.note('warning', this.address, `Release ${this.module.show(this.body.name)} ${message}`);
  }

  private get providerBlock(): JsonObject | undefined {
    return providerBlock(this.module.configuration, 'helm', aliasOf(this.provider));
  }

  private takeSettings(): Record<string, string | undefined> {
    const entries = [this.body.set ?? []].flat();
    const ours = entries.filter(isObject).filter(({ name }) => literalText(name)?.startsWith('evenkeel/'));
    if (ours.length > 0) this.body.set = entries.filter((entry) => !ours.includes(entry as JsonObject));
    if (ours.length > 0 && ours.length === entries.length) delete this.body.set;
    return Object.fromEntries(ours.map(({ name, value }) => [String(name), literalText(this.module.resolve(value))]));
  }
}

/** Of a flag that is off by default. An expression may turn out either way. */
export function mayBeOn(flag: Json): boolean {
  return String(flag ?? false) !== 'false';
}

/** Reads `Deployment/web: app=web,tier=front; Service/web: app=web`. */
function readSelectors(text: string, complain: (message: string) => void): KeptSelectors {
  const items = text.split(';').filter((item) => item.trim());
  return Object.fromEntries(
    items.map((item) => {
      const [name = '', labels = ''] = item.split(':').map((part) => part.trim());
      const pairs = labels.split(',').map((pair) => pair.split('=').map((part) => part.trim()));
      if (!KEPT_NAME.test(name) || pairs.some((pair) => pair.length !== 2 || !pair[0])) {
        complain(
          `${KEEP_SELECTORS_SETTING} has "${item.trim()}". Write "Deployment/web: app=web; Service/web: app=web".`,
        );
      }
      return [name, Object.fromEntries(pairs) as Record<string, string>];
    }),
  );
}
