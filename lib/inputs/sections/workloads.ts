import { Workload, workloadProps } from '../../workloads/workload';
import { namedSection } from '../application/section';

export const section = namedSection(
  'Deployments, each with its Service, disruption budget and autoscaler, by name.',
  workloadProps,
  (scope, name, props, context) => {
    context.needs('configs', 'secrets');
    return new Workload(scope, name, props);
  },
);
