import { Chart, chartProps } from '../../constructs/helm/chart';
import { namedSection } from '../section';

export const section = namedSection(
  'Helm releases, by name.',
  chartProps,
  (scope, name, props) => new Chart(scope, name, props),
);
