import { EksCluster } from '../../eks/cluster';
import { eksClusterProps } from '../../eks/cluster-props';
import { namedSection } from '../application/section';

export const section = namedSection(
  'EKS control planes and their add-ons, by name.',
  eksClusterProps,
  (scope, name, props) => new EksCluster(scope, name, props),
);
