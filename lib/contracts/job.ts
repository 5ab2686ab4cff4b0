export interface JobGoal {
  /** The Job's name. */
  readonly name: string;
  readonly namespace: string;
  /** The name of the suspended CronJob that holds its template. */
  readonly template: string;
  readonly timeoutSeconds: number;
  /** How long a pod may be unable to start. By default each kind of fault has its own. */
  readonly patienceSeconds?: number | null;
}

/** On the CronJob that holds a job's template: the name of the Job that is made from it. */
export const JOB_ANNOTATION = 'job.evenkeel/name';
/** On that CronJob: the checksum of the template that last succeeded. The Job itself may be gone by now. */
export const SUCCEEDED_ANNOTATION = 'job.evenkeel/succeeded';
/** On a Job: the checksum of the template that it was made from. */
export const RUN_ANNOTATION = 'job.evenkeel/checksum';
/** On a Job's pods, so that the next job can wait for those that are still stopping. */
export const JOB_POD_LABEL = 'job.evenkeel/pod';
