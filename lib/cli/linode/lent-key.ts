// A machine can read its user data for as long as it lives, so the backup key reaches a restoring machine another way.
import { createPrivateKey } from 'node:crypto';
import { LENT_KEY, type ClusterRecord } from '../../contracts/linode';
import type { Linode } from '../../runtime/linode/api';
import { send } from '../../runtime/net/request';
import { persist, RequestError, unreachable } from '../../runtime/net/retry';
import { EvenkeelError } from '../../util/errors';
import { sha256 } from '../../util/hash';

const PATIENCE_SECONDS = 60;
const CONTENT_TYPE = 'application/octet-stream';

type Bucket = NonNullable<ClusterRecord['bucket']>;

/** Puts the key in the bucket, under a password that only the machine which restores is given. */
export function lendKey(linode: Linode, bucket: Bucket, key: string): Promise<void> {
  const format = { type: 'pkcs8', format: 'pem', cipher: 'aes-256-cbc', passphrase: sha256(key) } as const;
  return callObject(linode, bucket, 'PUT', createPrivateKey(key).export(format).toString());
}

export function takeKeyBack(linode: Linode, bucket: Bucket): Promise<void> {
  return callObject(linode, bucket, 'DELETE');
}

async function callObject(linode: Linode, { region, label }: Bucket, method: string, body?: string): Promise<void> {
  const wanted = { name: LENT_KEY, method, ...(body && { content_type: CONTENT_TYPE }) };
  const signed = await linode.call<{ url: string }>(
    'POST',
    `/object-storage/buckets/${region}/${label}/object-url`,
    wanted,
  );
  if (!signed) throw new EvenkeelError(`Bucket ${label} is gone.`);
  await persist(PATIENCE_SECONDS, async () => {
    const { status } = await send(signed.url, {
      method,
      body,
      headers: body ? { 'Content-Type': CONTENT_TYPE } : {},
    }).catch((error: unknown) => Promise.reject(unreachable(`bucket ${label}`, error)));
    if (status >= 300) throw new RequestError(status, `Bucket ${label}: ${method} ${LENT_KEY} failed with ${status}.`);
  });
}
