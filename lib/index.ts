import type { App } from 'cdktf';
import type * as Application from './application';
import type { RolloutStack } from './cdk/rollout-stack';

export { EvenkeelError, InputError, type Note, type Problem } from './util/errors';
export type { RolloutSettings } from './contracts/settings';
export { Chart } from './constructs/helm/chart';
export { Component } from './constructs/kubernetes/component';
export { Config, Secret } from './constructs/kubernetes/config';
export { fingerprintOf } from './cdk/fingerprint';
export { HealthCheck } from './constructs/health/health-check';
export { Manifests } from './constructs/kubernetes/manifests';
export type { ConfigSource } from './cdk/config-source';
export type { PlainResource } from './cdk/plain-resource';
export { RolloutStack } from './cdk/rollout-stack';
export { Workload } from './constructs/kubernetes/workload';
export type { MetaProps, NamespacedProps, OrderedProps, RolloutProps, Scalar } from './cdk/object-props';
export type { ConnectionProps, ExecProps, RolloutStackProps } from './cdk/stack-props';
export type { CheckProps, HttpProps, SshProps, TcpProps } from './constructs/health/check-props';
export type { CheckedPods, HealthCheckHttpProps, HealthCheckProps } from './constructs/health/health-check-props';
export type { ChartProps, PostRendererProps } from './constructs/helm/chart-props';
export type { ConfigProps, SecretProps } from './constructs/kubernetes/config-props';
export type { ManifestsProps } from './constructs/kubernetes/manifests-props';
export type {
  AutoscaleProps,
  ClaimMount,
  KeyReference,
  KeysReference,
  MaxUnavailable,
  MinAvailable,
  ResourceProps,
  ServiceProps,
  WorkloadProps,
} from './constructs/kubernetes/workload-props';
export type {
  ComponentDefinition,
  ComponentProps,
  EndpointOptions,
  EndpointProps,
  ParameterProps,
} from './constructs/kubernetes/component-props';

/** Adds the stacks of an evenkeel.yaml to an app. Paths in the file start from its folder. */
export function loadApplication(app: App, file: string): RolloutStack[] {
  return (require('./application') as typeof Application).loadApplication(app, file);
}
