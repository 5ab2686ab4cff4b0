import { removeMember } from '../runtime/docker/remove';
import { runStep } from '../runtime/step';
import { EvenkeelError, messageOf } from '../util/errors';

runStep('fleet-remove', ({ goal }) =>
  removeMember(goal).catch((error: unknown) => {
    throw new EvenkeelError(
      `${messageOf(error)}\nFix that and run this again. To leave ${goal.name} as it is and forget it, run:\n` +
        `  terraform state rm '${goal.address}'`,
    );
  }),
);
