export { LinodeCluster } from './cluster';
export type { LinodeClusterProps } from './props';
