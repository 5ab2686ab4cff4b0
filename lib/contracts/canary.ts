import { isObject } from '../util/json';
import type { HealthCheckGoal } from './check';
import type { KubeConnection } from './connection';
import type { GateGoal } from './gate';

/** How one pod of a new revision is judged before the others change. Changing these restarts nothing. */
export interface CanarySettings {
  /** How long the pod takes its share of traffic. Default: 60. */
  readonly seconds?: number;
  /** Stops a release whose pod has served fewer requests than this. Default: it goes on, with a warning under 100. */
  readonly minRequests?: number;
  /** How many times as slow as the old pods the new one may be. Default: 2. */
  readonly maxSlowdown?: number;
  /** Counters that each pod serves in Prometheus' text format. Default: none. */
  readonly metrics?: PodMetrics;
  /** Counters that a Prometheus server has collected. Default: none. */
  readonly prometheus?: PrometheusQueries;
}

/** Each counter is a metric's name with optional labels, such as `http_requests_total{code=~"5.."}`. Matches are summed. */
export interface PodMetrics {
  /** The port that serves them. */
  readonly port: number;
  /** The path that serves them. Default: /metrics. */
  readonly path?: string;
  /** The count of all requests. */
  readonly requests: string;
  /** The count of those that failed. */
  readonly errors: string;
  /** The sum of the seconds that all requests took. Default: latency is not judged. */
  readonly latency?: string;
}

/** Each query gives a running total with a `pod` label, such as `sum by (pod) (http_requests_total)`. It is not a rate. */
export interface PrometheusQueries {
  /** The server, as the machine that applies reaches it. Give this or `service`. Default: none. */
  readonly url?: string;
  /** The server as NAMESPACE/SERVICE:PORT, which is reached through the API server. Default: none. */
  readonly service?: string;
  /** The count of all requests. */
  readonly requests: string;
  /** The count of those that failed. */
  readonly errors: string;
  /** The sum of the seconds that all requests took. Default: latency is not judged. */
  readonly latency?: string;
}

export const CANARY_DEFAULTS = { seconds: 60, maxSlowdown: 2 } as const;

/** The goal's own name and uid are those of the twin: a Deployment with no pods, which holds the new template. */
export interface CanaryGoal extends GateGoal {
  readonly deployment: string;
  readonly canary: CanarySettings;
}

export interface CanarySecrets {
  readonly kube: KubeConnection;
  readonly checks: readonly { readonly goal: HealthCheckGoal; readonly headers?: Record<string, string> | null }[];
}

export const TWIN_SUFFIX = '-evenkeel-canary';
export const TWIN_RESOURCE_SUFFIX = '_evenkeel_canary';

/** Whether a resource's address is that of a twin, which is a part of its step and no workload. */
export function isTwin(address: string): boolean {
  return new RegExp(`kubernetes_\\w+\\.[\\w-]+${TWIN_RESOURCE_SUFFIX}(\\[.*\\])?$`).test(address);
}

/** The twin's whole selector. No pod ever has it. */
export const TWIN_LABEL = 'evenkeel/canary-template';
/** On a canary's pod. */
export const CANARY_LABEL = 'evenkeel/canary';

export const SERIES = /^([a-zA-Z_:][\w:]*)\s*(?:\{((?:\s*\w+\s*(?:=~|!~|!=|=)\s*"(?:[^"\\]|\\.)*"\s*,?)*)\s*\})?$/;
export const PROMETHEUS_SERVICE = /^([a-z0-9-]+)\/([a-z0-9-]+):([a-z0-9-]+)$/;
/** The URL is stored in state and in an annotation, so it holds no login. */
export const PROMETHEUS_URL = /^https?:\/\/[^/@\s?#]+(\/[^\s?#]*)?$/;

type Test = (value: unknown) => boolean;
const text =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value);
const whole =
  (most: number): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) > 0 && Number(value) <= most;
const shape =
  (tests: Record<string, Test>, required: readonly string[] = []): Test =>
  (value) =>
    isObject(value) &&
    required.every((key) => key in value) &&
    Object.entries(value).every(([key, item]) => Object.hasOwn(tests, key) && tests[key]?.(item));
const counters = (test: Test) => ({ requests: test, errors: test, latency: test });

const isQueries = shape({ url: text(PROMETHEUS_URL), service: text(PROMETHEUS_SERVICE), ...counters(text(/\S/)) }, [
  'requests',
  'errors',
]);
const isSettings = shape({
  seconds: whole(86_400),
  minRequests: whole(Infinity),
  maxSlowdown: (value) => typeof value === 'number' && value > 1,
  metrics: shape({ port: whole(65_535), path: text(/^\/[!-~]*$/), ...counters(text(SERIES)) }, [
    'port',
    'requests',
    'errors',
  ]),
  prometheus: (value) => isObject(value) && isQueries(value) && 'url' in value !== 'service' in value,
});

/** Reads the annotation `evenkeel/canary`. */
export const canaryReader = {
  allowed:
    '"true", "false", or JSON such as {"seconds": 60}, with the keys seconds, minRequests, maxSlowdown, metrics and prometheus',
  read(annotation: string): boolean | CanarySettings | undefined {
    try {
      const value: unknown = JSON.parse(annotation.replace(/^(true|false)$/i, (word) => word.toLowerCase()));
      return typeof value === 'boolean' || isSettings(value) ? (value as boolean | CanarySettings) : undefined;
    } catch {
      return undefined;
    }
  },
};
