import type { Check } from '../../contracts/check';
import { waitWhile } from '../progress';

/** Waits until `attempt` finds no fault `successes` times in a row. */
export async function untilItPasses(
  subject: string,
  { successes, timeoutSeconds, intervalSeconds }: Check,
  attempt: () => Promise<string | undefined>,
  onTimeout: (fault: string) => string,
): Promise<void> {
  let streak = 0;
  let lastFault = `it passed only some of the ${successes} attempts needed`;
  const pending = async () => {
    const fault = await attempt();
    streak = fault ? 0 : streak + 1;
    lastFault = fault ?? lastFault;
    if (streak >= successes) return undefined;
    return `${subject}: ${fault ? `waiting, ${fault}` : `passed ${streak} of ${successes}`}`;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: intervalSeconds * 1000,
    onTimeout: () => onTimeout(lastFault),
  });
}
