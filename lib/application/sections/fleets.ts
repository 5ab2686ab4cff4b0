import { DockerFleet } from '../../constructs/docker/docker-fleet';
import { dockerFleetProps } from '../../constructs/docker/props';
import { constructSection } from '../section';

export const fleets = constructSection(
  'Containers on Docker hosts, rolled a few at a time behind their health check, by name.',
  dockerFleetProps,
  DockerFleet,
);
