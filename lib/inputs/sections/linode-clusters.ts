import { LinodeCluster } from '../../linode/cluster';
import { linodeClusterProps } from '../../linode/props';
import { namedSection } from '../application/section';

export const section = namedSection(
  'kubeadm clusters on Linode, by name.',
  linodeClusterProps,
  (scope, name, props) => new LinodeCluster(scope, name, props),
);
