import { Chart, chartProps } from '../../workloads/chart';
import { namedSection } from '../application/section';

export const section = namedSection(
  'Helm releases, by name.',
  chartProps,
  (scope, name, props) => new Chart(scope, name, props),
);
