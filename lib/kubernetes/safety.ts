import type { Json } from '../util/json';
import { containersOf } from './config-reads';
import type { Fields } from './fields';

const DISKS = [
  'awsElasticBlockStore',
  'azureDisk',
  'cinder',
  'fc',
  'gcePersistentDisk',
  'iscsi',
  'photonPersistentDisk',
  'portworxVolume',
  'rbd',
  'scaleIO',
  'storageos',
  'vsphereVolume',
];

export interface Obstacle {
  readonly reason: string;
  /** False for a claim whose access modes are out of sight. */
  readonly certain: boolean;
}

/** What keeps a second copy of a pod from running beside the first. */
export function obstacleToRunningTwice(
  pod: Fields,
  accessModesOf: (claimName: Json) => readonly string[] | undefined,
): Obstacle | undefined {
  const ports = containersOf(pod).flatMap((container) => container.all('ports'));
  const hostNetwork = pod.literal('hostNetwork') === 'true';
  const hostPort = ports.find((port) => hostNetwork || (port.has('hostPort') && port.literal('hostPort') !== '0'));
  if (hostPort) {
    const number = hostPort.get('hostPort') ?? hostPort.get('containerPort');
    return { reason: `it holds host port ${String(number)}`, certain: hostPort.loops.length === 0 };
  }

  const obstacles = pod.all('volumes').flatMap((volume): Obstacle[] => {
    const disk = DISKS.find((field) => volume.all(field).some((source) => source.literal('readOnly') !== 'true'));
    if (disk) return [{ reason: `it writes to a ${disk} volume`, certain: volume.loops.length === 0 }];
    return volume.all('persistentVolumeClaim').flatMap((claim): Obstacle[] => {
      const name = claim.get('claimName');
      const modes = accessModesOf(name);
      if (modes?.some((mode) => mode.endsWith('Many'))) return [];
      if (modes)
        return [{ reason: `its claim ${String(name)} is ${modes.join(', ')}`, certain: claim.loops.length === 0 }];
      return [{ reason: `its claim ${String(name)} may allow only one writer`, certain: false }];
    });
  });
  return obstacles.find(({ certain }) => certain) ?? obstacles[0];
}
