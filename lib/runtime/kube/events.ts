import { messageOf } from '../../util/errors';
import { say } from '../progress';
import { refusal, type Kube } from './client';
import type { V1ObjectMeta } from './objects';
import { apiVersionOf, pathOf, type Kind } from './paths';

const EVENT_SOURCE = 'evenkeel';

export interface EventDetails {
  readonly reason: string;
  readonly message: string;
  /** @default 'Normal' */
  readonly type?: 'Normal' | 'Warning';
}

/** Tells `kubectl get events` what a step did. Failing to is reported, and never fails the step. */
export async function recordEvent(
  kube: Kube,
  kind: Kind,
  { name, namespace, uid }: V1ObjectMeta = {},
  { reason, message, type = 'Normal' }: EventDetails,
): Promise<void> {
  const now = new Date().toISOString();
  const path = pathOf('Event', { namespace: namespace ?? 'default' });
  try {
    const response = await kube.send('POST', path, {
      metadata: { generateName: 'evenkeel-' },
      involvedObject: { apiVersion: apiVersionOf(kind), kind, name, namespace, uid },
      source: { component: EVENT_SOURCE },
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
      reason,
      message: message.slice(0, 1024),
      type,
    });
    if (response.status >= 300) throw refusal('POST', path, response);
  } catch (error) {
    say(`Left no ${reason} event: ${messageOf(error)}`);
  }
}
