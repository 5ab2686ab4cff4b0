import { Chart, chartProps } from '../../constructs/helm/chart';
import { constructSection } from '../section';

export const charts = constructSection('Helm releases, by name.', chartProps, Chart);
