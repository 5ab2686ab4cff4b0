import type { HoldGoal } from '../../core/adoption';
import type { KubeConnection } from '../../core/connection';
import { Kube } from '../kube/client';
import { holdIfHookless } from '../kube/held-pods';
import { runStep } from '../runtime';

runStep<HoldGoal, { kube: KubeConnection }>(({ goal, secrets }) => holdIfHookless(new Kube(secrets.kube), goal));
