import { EvenkeelError, messageOf } from '../../core/errors';
import type { RemovalGoal } from '../../core/fleet';
import { removeMember } from '../docker/remove';
import { runStep } from '../runtime';

runStep<RemovalGoal>(({ goal }) =>
  removeMember(goal).catch((error: unknown) => {
    throw new EvenkeelError(
      `${messageOf(error)}\nFix that and run this again. To leave ${goal.name} as it is and forget it, run:\n` +
        `  terraform state rm '${goal.address}'`,
    );
  }),
);
