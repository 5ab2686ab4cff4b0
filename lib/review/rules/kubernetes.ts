import { isCustom } from '../../kubernetes/needs';
import { describeEdits, editedKeys } from '../config-edits';
import { downtime, howLost, isLost, noEffect, type Rule, unknown } from '../verdict';

const KEEP_NAME = 'Keep it in the code. To stop managing it and leave it running, first run terraform state rm on it.';

/** What goes with an object that holds data. */
const WHEN_LOST: Readonly<Record<string, string>> = {
  CustomResourceDefinition: 'and every object of its kind in the cluster is deleted, whoever made it',
  Namespace: 'and everything in it is deleted',
  PersistentVolume: 'and its data may be deleted',
  PersistentVolumeClaim: 'and its data may be deleted',
};

/** Kinds that neither serve nor route requests. */
const BYSTANDER =
  /^(PodDisruptionBudget|HorizontalPodAutoscaler|Job|CronJob|LimitRange|ResourceQuota|PriorityClass|StorageClass)$/;

export const otherObjectRule: Rule = (change, { before }) => {
  const object = before.objectOf(change);
  if (!object || change.action === 'no-op' || change.action === 'forget') return undefined;
  const [title, { kind }] = [before.title(object), object];
  const happens = isLost(change) ? howLost(change) : 'is updated';
  if (change.before?.apply_only && isLost(change))
    return noEffect(`${change.address} leaves the state, and deletes nothing.`);
  if (BYSTANDER.test(kind)) return noEffect(`${title} ${happens}, and serves no request.`);

  const consequence = WHEN_LOST[kind];
  if (consequence && isLost(change)) return downtime(`${title} ${happens}, ${consequence}.`, KEEP_NAME);
  if (isCustom(object) && isLost(change))
    return unknown(`${title} ${happens}, and its operator may delete whatever it holds.`);
  if (kind === 'Namespace' || kind === 'PersistentVolumeClaim') return noEffect(`${title} is updated in place.`);
  if (kind !== 'ConfigMap' && kind !== 'Secret') return undefined;
  if (change.action === 'delete') return noEffect(`${title} is deleted.`);
  const edits = editedKeys(change, kind);
  return noEffect(edits.length > 0 ? `${describeEdits(title, edits)}.` : `${title} keeps its content.`);
};
