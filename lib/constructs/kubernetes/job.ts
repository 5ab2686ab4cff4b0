import { Construct } from 'constructs';
import { rollAfter } from '../../cdk/after';
import { metaProps, nameOrId } from '../../cdk/object-props';
import type { PlainResource } from '../../cdk/plain-resource';
import { parseProps } from '../../cdk/props';
import { keepState } from '../../cdk/rename';
import { RolloutStack } from '../../cdk/rollout-stack';
import { toAnnotations } from '../../contracts/settings';
import { CRON_JOB_NAME_LIMIT, LABEL } from '../../kubernetes/limits';
import { throwIfAny } from '../../util/errors';
import type { JsonObject } from '../../util/json';
import { jobProps, type JobProps } from './job-props';
import { declarePodOwner } from './pod-owner';
import { podSpecOf } from './pod-spec';

const allProps = jobProps.extend(metaProps);

/** A pod that runs to its end: once for each change of the pod or its config, or with `schedule` as a CronJob. */
export class Job extends Construct {
  readonly name: string;
  readonly namespace: string;
  /** What refers to this, or depends on it, waits until the job has succeeded. */
  readonly resource: PlainResource;

  constructor(scope: Construct, id: string, given: JobProps) {
    super(scope, id);
    const props = parseProps(this, allProps, given);
    const { schedule, timeZone, concurrencyPolicy, backoffLimit, activeDeadlineSeconds, ttlSecondsAfterFinished } =
      props;
    const name = (this.name = nameOrId(this, props.name, LABEL));
    const namespace = (this.namespace = props.namespace ?? RolloutStack.around(this).namespace);
    const rules: [broken: unknown, message: string][] = [
      [!schedule && timeZone, 'timeZone: set schedule too.'],
      [!schedule && concurrencyPolicy, 'concurrencyPolicy: set schedule too. Without one, runs never overlap.'],
      [
        schedule && !name.includes('{') && name.length > CRON_JOB_NAME_LIMIT,
        `name: a CronJob's name has ${CRON_JOB_NAME_LIMIT} characters at most.`,
      ],
    ];
    throwIfAny(rules.flatMap(([broken, message]) => (broken ? [{ where: this.node.path, message }] : [])));

    // A failed pod stays, and its log with it.
    const pod = {
      restartPolicy: 'Never',
      ...podSpecOf(this, { ...props, spread: false }, { name, namespace, selector: {} }),
    };
    const labels = unlessEmpty(props.labels);
    const template = { metadata: { labels, annotations: props.podAnnotations }, spec: pod };
    const run = { backoffLimit, activeDeadlineSeconds, ttlSecondsAfterFinished, template };
    const annotations = unlessEmpty({ ...props.annotations, ...toAnnotations(props.rollout) });
    const head = { apiVersion: 'batch/v1', metadata: { name, namespace, labels, annotations } };
    const timing = { schedule, timeZone, concurrencyPolicy: concurrencyPolicy ?? 'Forbid' };
    const object = schedule
      ? { ...head, kind: 'CronJob', spec: { ...timing, jobTemplate: { metadata: { labels }, spec: run } } }
      : { ...head, kind: 'Job', spec: run };

    this.resource = declarePodOwner(this, 'resource', object, pod, props);
    rollAfter(this, this.resource, props.after);
    keepState(this, props);
  }
}

function unlessEmpty(map: JsonObject): JsonObject | undefined {
  return Object.keys(map).length > 0 ? map : undefined;
}
