export { EksCluster } from './cluster';
export { ExistingEksCluster } from './existing-cluster';
export { BlueGreenWorkers, type BlueGreenWorkersProps } from './workers';
export { EksConnection } from './connection';
export type { CutoverProps, Taint } from '../cluster/cutover-props';
export type { AwsProps, EksConnectionProps } from './aws-props';
export type {
  AutoscalerProps,
  CommonEksProps,
  EksClusterProps,
  EksCutoverProps,
  EksEndpointProps,
  EksOverrides,
  ExistingEksClusterProps,
  VpcProps,
} from './cluster-props';
export type { DiskProps, NodeLaunchProps, TakeOverProps, WorkerPoolProps } from './workers-props';
