export { DockerFleet } from './docker-fleet';
export type { DockerFleetProps } from './props';
