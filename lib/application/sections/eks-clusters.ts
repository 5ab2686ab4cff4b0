import { EksCluster } from '../../constructs/eks/cluster';
import { eksClusterProps } from '../../constructs/eks/cluster-props';
import { namedSection } from '../section';

export const section = namedSection(
  'EKS control planes and their add-ons, by name.',
  eksClusterProps,
  (scope, name, props) => new EksCluster(scope, name, props),
);
