import type { AllowGoal } from '../contracts/linode';
import { runConfirmedStep } from '../runtime/confirmed';
import { allowNodes } from '../runtime/linode/allow';
import { Linode } from '../runtime/linode/api';

runConfirmedStep<AllowGoal>(({ goal }) => allowNodes(new Linode(), goal));
