import { allowNodes } from '../runtime/linode/allow';
import { Linode } from '../runtime/linode/api';
import { runStep } from '../runtime/step';

runStep('linode-allow', ({ goal }) => allowNodes(new Linode(), goal));
