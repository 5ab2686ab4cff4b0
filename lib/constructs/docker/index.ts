export { DockerFleet } from './docker-fleet';
export type {
  ContainerFile,
  ContainerSettings,
  DockerFleetProps,
  DockerHost,
  FleetContainer,
  FleetHooks,
  RegistryLogin,
  SecretVariable,
} from './props';
