import { LinodeCluster } from '../../constructs/linode/cluster';
import { linodeClusterProps } from '../../constructs/linode/props';
import { namedSection } from '../section';

export const section = namedSection(
  'kubeadm clusters on Linode, by name.',
  linodeClusterProps,
  (scope, name, props) => new LinodeCluster(scope, name, props),
);
