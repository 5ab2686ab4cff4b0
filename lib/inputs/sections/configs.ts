import { Config, configProps } from '../../workloads/config';
import { namedSection } from '../application/section';

export const section = namedSection(
  'ConfigMaps, by name.',
  configProps,
  (scope, name, props) => new Config(scope, name, props),
);
