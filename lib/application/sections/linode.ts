import { LinodeCluster } from '../../constructs/linode/cluster';
import { linodeClusterProps } from '../../constructs/linode/props';
import { constructSection } from '../section';

export const linodeClusters = constructSection(
  'kubeadm clusters on Linode, by name.',
  linodeClusterProps,
  LinodeCluster,
);
