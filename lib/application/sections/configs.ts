import { Config, configProps } from '../../constructs/kubernetes/config';
import { namedSection } from '../section';

export const section = namedSection(
  'ConfigMaps, by name.',
  configProps,
  (scope, name, props) => new Config(scope, name, props),
);
