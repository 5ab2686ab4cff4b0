export { RolloutStack } from './workloads/rollout-stack';
