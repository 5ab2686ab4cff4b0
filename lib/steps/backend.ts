import { awaitBackend } from '../runtime/gate/await-backend';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('backend', ({ goal, secrets }) => awaitBackend(new Kube(secrets.kube), goal));
