import { existingEksClusterProps } from '../../constructs/eks/cluster-props';
import { ExistingEksCluster } from '../../constructs/eks/existing-cluster';
import { namedSection } from '../section';

export const section = namedSection(
  'EKS clusters that something else manages, to add workers to, by name.',
  existingEksClusterProps,
  (scope, name, props) => new ExistingEksCluster(scope, name, props),
);
