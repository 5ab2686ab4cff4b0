import type { App } from 'cdktf';
import type * as Application from './inputs/application';
import type { RolloutStack } from './workloads/rollout-stack';

export { EvenkeelError, InputError, type Note, type Problem } from './core/errors';
export type { RolloutSettings } from './core/settings';
export { Chart, type ChartProps } from './workloads/chart';
export type { CheckProps } from './workloads/check-props';
export { Component, type ComponentDefinition, type ComponentProps, type EndpointOptions } from './workloads/component';
export { Config, Secret, type ConfigProps, type ConfigSource, type SecretProps } from './workloads/config';
export { fingerprintOf } from './workloads/fingerprint';
export { HealthCheck, type HealthCheckProps } from './workloads/health-check';
export { Manifests, type ManifestsProps } from './workloads/manifests';
export type { PlainResource } from './workloads/plain-resource';
export { RolloutStack, type RolloutStackProps } from './workloads/rollout-stack';
export { Workload, type WorkloadProps } from './workloads/workload';

/** Adds the stacks of an evenkeel.yaml to an app. Paths in the file start from its folder. */
export function loadApplication(app: App, file: string): RolloutStack[] {
  return (require('./inputs/application') as typeof Application).loadApplication(app, file);
}
