import type { AllowGoal } from '../../core/linode-records';
import { Linode } from '../linode/api';
import { runConfirmedStep } from '../confirmed';
import { allowNodes } from './allow';

runConfirmedStep<AllowGoal>(({ goal }) => allowNodes(new Linode(), goal));
