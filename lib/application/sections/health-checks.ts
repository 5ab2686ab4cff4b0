import { HealthCheck, healthCheckProps } from '../../constructs/health/health-check';
import { namedSection } from '../section';

export const section = namedSection(
  'Checks that hold an apply until something is healthy, and run again when it changes, by name.',
  healthCheckProps,
  (scope, name, props) => new HealthCheck(scope, name, props),
);
