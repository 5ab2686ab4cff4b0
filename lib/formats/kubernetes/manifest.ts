import type { JsonObject } from '../../util/json';
import type { YamlDocument } from '../yaml-file';

/** One Kubernetes object, as it was read from a file. */
export interface Manifest extends Pick<YamlDocument, 'where'> {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly metadata: JsonObject;
  /** The whole object, as plain values. */
  readonly object: JsonObject;
}
