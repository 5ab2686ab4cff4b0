import { Workload, workloadProps } from '../../constructs/kubernetes/workload';
import { namedSection } from '../section';

export const section = namedSection(
  'Deployments, each with its Service, disruption budget and autoscaler, by name.',
  workloadProps,
  (scope, name, props, context) => {
    context.needs('configs', 'secrets');
    return new Workload(scope, name, props);
  },
);
