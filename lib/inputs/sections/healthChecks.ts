import { HealthCheck, healthCheckProps } from '../../workloads/health-check';
import { namedSection } from '../application/section';

export const section = namedSection(
  'Checks that hold an apply until something is healthy, and run again when it changes, by name.',
  healthCheckProps,
  (scope, name, props) => new HealthCheck(scope, name, props),
);
