import { makeCopies } from '../runtime/copies/make';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('copy', ({ goal, secrets }) => makeCopies(new Kube(secrets.kube), goal));
