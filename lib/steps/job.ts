import { runJob } from '../runtime/jobs/run';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('job', ({ goal, secrets }) => runJob(new Kube(secrets.kube), goal));
