import { Construct } from 'constructs';
import type { ConfigKind } from '../kubernetes/config-reads';
import type { PlainResource } from './plain-resource';

/** What a Workload can read: a Config or a Secret. Its stack keeps a list, so that a prop can give one by name. */
export abstract class ConfigSource extends Construct {
  abstract readonly kind: ConfigKind;
  abstract readonly name: string;
  abstract readonly namespace: string;
  abstract readonly keys: readonly string[];
  abstract readonly resource: PlainResource;
}
