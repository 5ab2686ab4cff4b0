import type { App } from 'cdktf';
import type * as Application from './application';
import type { RolloutStack } from './cdk/rollout-stack';

export type { ConfigSource } from './cdk/config-source';
export { fingerprintOf } from './cdk/fingerprint';
export type { MetaProps, NamespacedProps, OrderedProps, RenamedProps, RolloutProps, Scalar } from './cdk/object-props';
export type { PlainResource } from './cdk/plain-resource';
export { RolloutStack } from './cdk/rollout-stack';
export type { ConnectionProps, ExecProps, RolloutStackProps } from './cdk/stack-props';
export type { PodIdentityProps } from './constructs/eks/pod-identity-props';
export type { CheckProps, HttpProps, SshProps, TcpProps } from './constructs/health/check-props';
export { HealthCheck } from './constructs/health/health-check';
export type { CheckedPods, HealthCheckHttpProps, HealthCheckProps } from './constructs/health/health-check-props';
export { Chart } from './constructs/helm/chart';
export type { ChartProps, PostRendererProps } from './constructs/helm/chart-props';
export { Component } from './constructs/kubernetes/component';
export type {
  ComponentDefinition,
  ComponentProps,
  EndpointOptions,
  EndpointProps,
  ParameterProps,
} from './constructs/kubernetes/component-props';
export { Config, Secret } from './constructs/kubernetes/config';
export type { ConfigProps, SecretProps } from './constructs/kubernetes/config-props';
export { Job } from './constructs/kubernetes/job';
export type { JobProps } from './constructs/kubernetes/job-props';
export { Manifests } from './constructs/kubernetes/manifests';
export type { ManifestsProps } from './constructs/kubernetes/manifests-props';
export { Workload } from './constructs/kubernetes/workload';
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
export type { RolloutSettings } from './contracts/settings';
export type { Container, PodSpec } from './kubernetes/schema/pod-types';
export { EvenkeelError, InputError, type Note, type Problem } from './util/errors';

/** Adds the stacks of an evenkeel.yaml to an app. Paths in the file start from its folder. */
export function loadApplication(app: App, file: string): RolloutStack[] {
  return (require('./application') as typeof Application).loadApplication(app, file);
}
