import { ObjectStorageBucket } from '../../../.gen/linode/object-storage-bucket';
import { ObjectStorageKey } from '../../../.gen/linode/object-storage-key';
import { interpolate } from '../../terraform/template';
import { refuse } from '../../util/errors';
import type { JsonObject } from '../../util/json';
import type { Identity } from './identity';
import { addSelfSigned } from './pki';
import type { Site } from './site';

/** The curl in these images signs an upload in a way that Object Storage refuses. */
const OLD_IMAGES = /^linode\/(ubuntu(1\d|2[0-2])\.|debian(9|1[01])\b)/;

export interface Backups {
  readonly bucket: string;
  /** The private key. No node keeps it. */
  readonly key: string;
  /** What node/backup.sh needs to save a snapshot. */
  readonly saving: JsonObject;
  /** What node/backup.sh needs to restore a snapshot, besides its name. The password opens the key that is lent. */
  readonly restoring: JsonObject;
}

export function addBackups(site: Site, identity: Identity): Backups | undefined {
  if (!site.settings.backups) return undefined;
  const { image } = site.settings;
  if (OLD_IMAGES.test(image)) {
    const fix = 'Use Ubuntu 24.04, Debian 12 or later.';
    refuse(site.scope.node.path, `image: backups need curl 7.88 or later, which ${image} lacks. ${fix}`);
  }
  const { intervalMinutes, keep, region: own } = site.settings.backups;
  const region = interpolate(own ? site.given('backups_region', own) : identity.region);
  const label = `\${${identity.name}}-etcd-\${${identity.id}}`;
  const bucket = site.linode(ObjectStorageBucket, 'backups', { label, region, acl: 'private' });
  const access = site.linode(ObjectStorageKey, 'backups', {
    label,
    bucketAccess: [{ bucketName: interpolate(`${bucket}.label`), region, permissions: 'read_write' }],
  });
  const { certificate, key } = addSelfSigned(site, 'backups', 'etcd-backups', false);
  const place = {
    url: `https://\${${bucket}.s3_endpoint}/\${${bucket}.label}`,
    region: interpolate(`split(".", ${bucket}.s3_endpoint)[0]`),
    credentials: `\${${access}.access_key}:\${${access}.secret_key}`,
  };
  return {
    bucket,
    key,
    saving: { ...place, intervalMinutes, keep, certificate: interpolate(certificate) },
    restoring: { ...place, password: interpolate(`sha256(${key})`) },
  };
}
