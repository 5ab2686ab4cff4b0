import { Kube } from '../runtime/kube/client';
import { keepCount } from '../runtime/kube/field-managers';
import { pathOf } from '../runtime/kube/paths';
import { runStep } from '../runtime/step';

runStep('keep-count', ({ goal, secrets }) => keepCount(new Kube(secrets.kube), pathOf(goal.kind, goal)));
