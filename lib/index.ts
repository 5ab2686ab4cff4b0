export { EvenkeelError, InputError, type Note, type Problem } from './core/errors';
export type { RolloutSettings } from './core/settings';
export { Config, Secret, type ConfigProps, type ConfigSource, type SecretProps } from './workloads/config';
export { Manifests, type ManifestsProps } from './workloads/manifests';
export type { PlainResource } from './workloads/plain-resource';
export { RolloutStack, type RolloutStackProps } from './workloads/rollout-stack';
export { Workload, type WorkloadProps } from './workloads/workload';
