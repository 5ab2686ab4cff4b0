export { LinodeCluster } from './cluster';
export type { CutoverProps, Taint } from '../cluster/cutover-props';
export type {
  AddonProps,
  BackupProps,
  ControlPlaneProps,
  ExternalDnsProps,
  FirewallRuleProps,
  LinodeAddons,
  LinodeClusterProps,
  LinodeNetworkProps,
  LinodePoolProps,
} from './props';
