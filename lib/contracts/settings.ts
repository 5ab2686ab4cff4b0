import { closest, didYouMean } from '../util/suggest';

export const DEFAULT_NAMES = ['surge', 'readiness', 'drain', 'replicas', 'restarted-at'] as const;
export type DefaultName = (typeof DEFAULT_NAMES)[number];

/** How one workload rolls. Each setting is also an annotation: `drainSeconds` is `evenkeel/drain-seconds`. */
export interface RolloutSettings {
  readonly convertPods?: boolean;
  readonly restartOn?: 'all' | 'none' | readonly string[];
  readonly alsoRestartOn?: readonly string[];
  readonly follow?: 'all' | 'none' | readonly string[];
  readonly skipDefaults?: 'all' | 'none' | readonly DefaultName[];
  readonly drainSeconds?: number;
  readonly sleepImage?: string;
  readonly canRunTwice?: boolean;
  readonly gate?: boolean;
  readonly gateTimeoutSeconds?: number;
  readonly gatePatienceSeconds?: number;
}

export const OBJECT_NAME = /^(ConfigMap|Secret)\/[a-z0-9]([-.a-z0-9]*[a-z0-9])?$/;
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
  skipDefaults: allNoneOr(
    listOf(`a list of ${DEFAULT_NAMES.join(', ')}`, (text) =>
      DEFAULT_NAMES.find((name) => name === text.toLowerCase()),
    ),
  ),
  drainSeconds: seconds,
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
  return Object.fromEntries(given.map(([setting, value]) => [annotationFor(setting), String(value)]));
}

/** `annotations` holds undefined for a value that is an expression. */
export function fromAnnotations(
  annotations: Readonly<Record<string, string | undefined>>,
  complain: (message: string) => void,
): RolloutSettings {
  const settings: Record<string, unknown> = {};
  for (const [key, text] of Object.entries(annotations)) {
    if (!/^evenkeel\//i.test(key)) continue;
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
