import { claimRelease } from '../runtime/helm/claim';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('release-claim', ({ goal, secrets }) => claimRelease(new Kube(secrets.kube), goal, secrets.key ?? ''));
