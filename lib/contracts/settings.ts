import { isObject } from '../util/json';
import { closest, didYouMean } from '../util/suggest';
import { canaryReader, type CanarySettings } from './canary';
import type { ProxySettings } from './proxy';
import { readProxy } from './proxy-annotation';

export const DEFAULT_NAMES = ['surge', 'readiness', 'drain', 'replicas', 'restarted-at', 'min-ready'] as const;
export type DefaultName = (typeof DEFAULT_NAMES)[number];

/** How one workload rolls. Each setting is also an annotation: `drainSeconds` is `evenkeel/drain-seconds`. */
export interface RolloutSettings {
  /** Turns long-running bare pods into Deployments. Default: true. Changing it replaces those pods. */
  readonly convertPods?: boolean;
  /**
   * Which of the ConfigMaps and Secrets that it reads restart it, as ConfigMap/NAME or Secret/NAME. Default: all.
   * Changing it can restart pods.
   */
  readonly restartOn?: 'all' | 'none' | readonly string[];
  /**
   * ConfigMaps and Secrets that restart it although none of its fields names them. Default: none. Changing it restarts
   * pods.
   */
  readonly alsoRestartOn?: readonly string[];
  /**
   * ConfigMaps and Secrets defined outside this stack that restart it too. Default: none. Changing it can restart pods.
   */
  readonly follow?: 'all' | 'none' | readonly string[];
  /**
   * Has each revision read its own unchanging copy of its ConfigMaps and Secrets, so that an edit cannot hurt old pods
   * and goes back with an undo. Default: false. Changing it restarts pods.
   */
  readonly versionConfig?: boolean;
  /**
   * Takes a Deployment whose gate or health check fails back to its last good revision. Default: true. Changing it
   * restarts nothing.
   */
  readonly undoOnFailure?: boolean;
  /**
   * Judges one pod of a Deployment's new revision before the others change. Default: false. Changing it restarts
   * nothing.
   */
  readonly canary?: boolean | CanarySettings;
  /** The safe defaults that evenkeel should not add. Default: none. Changing readiness or drain restarts pods. */
  readonly skipDefaults?: 'all' | 'none' | readonly DefaultName[];
  /**
   * How long a stopping pod keeps serving before it gets SIGTERM. Default: 5, or 45 behind AWS IP targets. Changing it
   * restarts pods.
   */
  readonly drainSeconds?: number;
  /**
   * A request that takes this long still finishes on a pod that is stopping. It sets the wait before SIGTERM and the
   * grace period. Default: none. Changing it restarts pods.
   */
  readonly longestRequestSeconds?: number;
  /**
   * How long a load balancer outside the cluster takes to notice a pod come or go. Default: none. Changing it restarts
   * pods.
   */
  readonly balancerSeconds?: number;
  /**
   * How long a new pod must stay up before an old one stops. Default: 10 for a pod with no probe, and at least 2 more
   * than balancerSeconds. Changing it restarts nothing.
   */
  readonly minReadySeconds?: number;
  /**
   * Puts a proxy beside the server, which tells open connections to leave before the server stops, and counts
   * responses. Default: false. Changing it restarts pods.
   */
  readonly proxy?: boolean | ProxySettings;
  /**
   * An image with a static /bin/sleep, which is lent to images that have none for the wait before SIGTERM. Default:
   * none. Changing it restarts pods.
   */
  readonly sleepImage?: string;
  /**
   * Whether an old and a new pod may run at once. Default: judged from its volumes and ports. Changing it restarts
   * nothing.
   */
  readonly canRunTwice?: boolean;
  /**
   * Adds a gate: a step of the apply that waits for each rollout, and needs Node. Default: true. Changing it restarts
   * nothing.
   */
  readonly gate?: boolean;
  /** How long a rollout may take. Default: 600. Changing it restarts nothing. */
  readonly gateTimeoutSeconds?: number;
  /**
   * How long a fault, such as a crashing pod, may last before the gate fails. Default: 15 to 90, by fault. Changing it
   * restarts nothing.
   */
  readonly gatePatienceSeconds?: number;
}

export const OBJECT_NAME = /^(ConfigMap|Secret)\/[a-z0-9]([-.a-z0-9]*[a-z0-9])?$/;
/** On any object: what it waits for, as a list of KIND/NAME. */
export const AFTER_ANNOTATION = 'evenkeel/after';
/** On a manifest: the paths of the fields that a controller fills, as in `webhooks[0].failurePolicy`. */
export const LEAVE_FIELDS_ANNOTATION = 'evenkeel/leave-fields';
export const DRAIN_SECONDS = 5;
/** The emptyDir that holds the program which `sleepImage` lends. */
export const SLEEP_VOLUME_NAME = 'evenkeel-sleep';

interface Reader {
  readonly allowed: string;
  read(text: string): unknown;
}

const flag: Reader = {
  allowed: '"true" or "false"',
  read: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined),
};
const seconds: Reader = {
  allowed: 'a whole number of seconds above 0',
  read: (text) => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined),
};
const listOf = (allowed: string, item: (text: string) => string | undefined): Reader => ({
  allowed,
  read(text) {
    const items = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(item);
    return items.includes(undefined) ? undefined : items;
  },
});
const allNoneOr = (list: Reader): Reader => ({
  allowed: `"all", "none", or ${list.allowed}`,
  read: (text) => (/^(all|none)$/i.test(text) ? text.toLowerCase() : list.read(text)),
});
const objects = listOf('a list such as "ConfigMap/site, Secret/db"', (text) => {
  const name = text.replace(/^configmap\//i, 'ConfigMap/').replace(/^secret\//i, 'Secret/');
  return OBJECT_NAME.test(name) ? name : undefined;
});

const READERS: Readonly<Record<keyof RolloutSettings, Reader>> = {
  convertPods: flag,
  restartOn: allNoneOr(objects),
  alsoRestartOn: objects,
  follow: allNoneOr(objects),
  versionConfig: flag,
  undoOnFailure: flag,
  canary: canaryReader,
  skipDefaults: allNoneOr(
    listOf(`a list of ${DEFAULT_NAMES.join(', ')}`, (text) =>
      DEFAULT_NAMES.find((name) => name === text.toLowerCase()),
    ),
  ),
  drainSeconds: seconds,
  longestRequestSeconds: seconds,
  balancerSeconds: seconds,
  minReadySeconds: { allowed: 'a whole number of seconds', read: (text) => (text === '0' ? 0 : seconds.read(text)) },
  proxy: { allowed: '"http", "http2", "true", "false", or JSON with protocol, image and port', read: readProxy },
  sleepImage: { allowed: 'an image name', read: (text) => text || undefined },
  canRunTwice: flag,
  gate: flag,
  gateTimeoutSeconds: seconds,
  gatePatienceSeconds: seconds,
};

function annotationFor(setting: string): string {
  return `evenkeel/${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

const SETTINGS = new Map(
  Object.entries(READERS).map(([setting, reader]) => [annotationFor(setting), { setting, reader }]),
);

export function toAnnotations(settings: RolloutSettings): Record<string, string> {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const text = (value: unknown) => (isObject(value) ? JSON.stringify(value) : String(value));
  return Object.fromEntries(given.map(([setting, value]) => [annotationFor(setting), text(value)]));
}

/** `annotations` holds undefined for a value that is an expression. */
export function fromAnnotations(
  annotations: Readonly<Record<string, string | undefined>>,
  complain: (message: string) => void,
): RolloutSettings {
  const settings: Record<string, unknown> = {};
  for (const [key, text] of Object.entries(annotations)) {
    if (!/^evenkeel\//i.test(key) || key === AFTER_ANNOTATION) continue;
    const known = SETTINGS.get(key);
    const value = text === undefined ? undefined : known?.reader.read(text.trim());
    if (known && value !== undefined) settings[known.setting] = value;
    else if (known)
      complain(`${key} is ${text === undefined ? 'an expression' : `"${text}"`}. Use ${known.reader.allowed}.`);
    else if (closest(key, SETTINGS.keys())) complain(`${key} is not a setting.${didYouMean(key, SETTINGS.keys())}`);
  }
  return settings;
}

/** Whether a setting that is "all", "none" or a list takes in `name`. */
export function includes(choice: 'all' | 'none' | readonly string[], name: string): boolean {
  return choice === 'all' || (choice !== 'none' && choice.includes(name));
}
