import { literalText } from '../../terraform/template';
import { isObject, stringsIn, type Json, type JsonObject } from '../../util/json';
import { mayHoldCredential } from '../credentials';
import type { HelmRelease } from './release';

/** These differ from one machine to the next, and an argument that differs upgrades the release. */
const MACHINE_SETTINGS = ['config_path', 'config_paths'];

/**
 * How the post-renderer learns what is running. It gets nothing but arguments, which are stored in state and show
 * in the list of processes. So where the connection holds a credential, a step looks first and leaves a survey.
 */
export function clusterAccess(release: HelmRelease): Json {
  const { connection } = release;
  if (!canReachRecords(release)) return undefined;
  if (isShareable(connection)) return connection;
  return release.rollout ? 'survey' : undefined;
}

function isShareable(connection: Json): connection is JsonObject {
  if (!isObject(connection) || mayHoldCredential(connection)) return false;
  return MACHINE_SETTINGS.flatMap((name) => stringsIn(connection[name])).every(
    (text) => literalText(text) !== undefined,
  );
}

export function canReachRecords({ connection, identity }: HelmRelease): boolean {
  return connection !== undefined && !/^(sql|memory)$/i.test(String(identity.driver));
}
