import { Secret, secretProps } from '../../constructs/kubernetes/config';
import { namedSection } from '../section';

export const section = namedSection(
  'Secrets, by name.',
  secretProps,
  (scope, name, props) => new Secret(scope, name, props),
);
