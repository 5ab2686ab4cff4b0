import { Secret, secretProps } from '../../workloads/config';
import { namedSection } from '../application/section';

export const section = namedSection(
  'Secrets, by name.',
  secretProps,
  (scope, name, props) => new Secret(scope, name, props),
);
