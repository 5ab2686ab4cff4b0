import { describeEdits, editedKeys } from '../config-edits';
import { downtime, howLost, isLost, noEffect, unknown, type Rule } from '../verdict';

const WHEN_LOST: Readonly<Record<string, string>> = {
  Namespace: 'and everything in it is deleted',
  Ingress: 'and its routes go with it',
  PersistentVolumeClaim: 'and its data may be deleted',
};

/** Kinds that neither serve nor route requests. */
const BYSTANDER =
  /^kubernetes_(pod_disruption_budget|horizontal_pod_autoscaler|job|cron_job|limit_range|resource_quota|priority_class|storage_class)(_v\w+)?$/;
const BYSTANDER_KIND =
  /(^|\/)(PodDisruptionBudget|HorizontalPodAutoscaler|Job|CronJob|LimitRange|ResourceQuota|PriorityClass|StorageClass)$/;

export const otherObjectRule: Rule = (change, { before }) => {
  if (change.action === 'no-op' || change.action === 'forget') return undefined;
  const object = before.objectOf(change);
  const title = object ? before.title(object) : change.address;
  if (change.before && (BYSTANDER.test(change.type) || BYSTANDER_KIND.test(object?.kind ?? '')))
    return noEffect(`${title} changes, and serves no request.`);
  if (!object) return undefined;

  const consequence = WHEN_LOST[object.kind];
  if (consequence && isLost(change))
    return downtime(
      `${title} ${howLost(change)}, ${consequence}.`,
      'Keep its name. If only its address changed, add a moved block.',
    );
  if (object.kind === 'Namespace' || object.kind === 'PersistentVolumeClaim')
    return noEffect(`${title} is updated in place.`);
  if (object.kind !== 'ConfigMap' && object.kind !== 'Secret') return undefined;
  if (change.action === 'delete') return noEffect(`${title} is deleted.`);
  const edits = editedKeys(change, object.kind);
  return noEffect(edits.length > 0 ? `${describeEdits(title, edits)}.` : `${title} keeps its content.`);
};

export const helmRule: Rule = (change) => {
  if (change.type !== 'helm_release' || !change.before) return undefined;
  const title = `Helm release ${String(change.before.name)}`;
  if (isLost(change))
    return downtime(
      `${title} ${howLost(change)}: it is uninstalled, with all its pods.`,
      'Keep its name and namespace.',
    );
  return change.action === 'update'
    ? unknown(`${title} is upgraded, and a plan does not show what its chart renders.`)
    : undefined;
};
