import { DockerFleet } from '../../constructs/docker/docker-fleet';
import { dockerFleetProps } from '../../constructs/docker/props';
import { namedSection } from '../section';

export const section = namedSection(
  'Containers on Docker hosts, rolled a few at a time behind their health check, by name.',
  dockerFleetProps,
  (scope, name, props) => new DockerFleet(scope, name, props),
);
