import type { App } from 'cdktf';
import type * as Application from './application';
import type { RolloutStack } from './cdk/rollout-stack';

export { EvenkeelError, InputError, type Note, type Problem } from './util/errors';
export type { RolloutSettings } from './contracts/settings';
export { Chart, type ChartProps } from './constructs/helm/chart';
export type { CheckProps } from './constructs/health/check-props';
export {
  Component,
  type ComponentDefinition,
  type ComponentProps,
  type EndpointOptions,
} from './constructs/kubernetes/component';
export { Config, Secret, type ConfigProps, type SecretProps } from './constructs/kubernetes/config';
export { fingerprintOf } from './cdk/fingerprint';
export { HealthCheck, type HealthCheckProps } from './constructs/health/health-check';
export { Manifests, type ManifestsProps } from './constructs/kubernetes/manifests';
export type { ConfigSource } from './cdk/config-source';
export type { PlainResource } from './cdk/plain-resource';
export { RolloutStack, type RolloutStackProps } from './cdk/rollout-stack';
export { Workload, type WorkloadProps } from './constructs/kubernetes/workload';

/** Adds the stacks of an evenkeel.yaml to an app. Paths in the file start from its folder. */
export function loadApplication(app: App, file: string): RolloutStack[] {
  return (require('./application') as typeof Application).loadApplication(app, file);
}
