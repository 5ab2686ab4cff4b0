import { z } from 'zod';
import type { EksCluster } from '../../constructs/eks/cluster';
import { BlueGreenWorkers } from '../../constructs/eks/workers';
import { poolProps } from '../../constructs/eks/workers-props';
import { namedSection } from '../section';

export const section = namedSection(
  'Pools of EKS nodes, by name.',
  poolProps.safeExtend({
    cluster: z.string().describe("An entry of this stack's eksClusters or existingEksClusters."),
  }),
  (scope, name, props, { find }) => {
    const cluster = find<EksCluster>(['eksClusters', 'existingEksClusters'], props.cluster, ['cluster']);
    return new BlueGreenWorkers(scope, name, { ...props, cluster });
  },
);
