export { EksCluster } from './cluster';
export type { EksClusterProps, ExistingEksClusterProps } from './cluster-props';
export { ExistingEksCluster } from './existing-cluster';
export { BlueGreenWorkers, type BlueGreenWorkersProps } from './workers';
export { EksConnection, type EksConnectionProps } from './connection';
