import { type Check, FAILURE_BUDGET } from '../../contracts/check';
import { EvenkeelError } from '../../util/errors';
import { waitWhile } from '../progress';

const SAMPLES_AT_ONCE = 4;

/** A check whose subject answered wrongly, as against a step that could not do its work. */
export class CheckFailure extends EvenkeelError {}

interface Options {
  /** Gives a function that tries once, for the sample of that number. @default `attempt` */
  readonly sampler?: () => Promise<(index: number) => Promise<string | undefined>>;
  /** Whether a fault counts against the budget even before the first pass, when others only mean "not yet". */
  readonly isBroken?: (fault: string) => boolean;
}

/** Waits until `attempt` finds no fault `successes` times in a row, and then takes the samples. */
export async function untilItPasses(
  subject: string,
  check: Check,
  attempt: () => Promise<string | undefined>,
  onTimeout: (fault: string) => string,
  { sampler = async () => attempt, isBroken }: Options = {},
): Promise<void> {
  const { successes, timeoutSeconds, intervalSeconds } = check;
  const budget = Number(check.failures ?? FAILURE_BUDGET);
  const overBudget = (failed: number, of: string, fault: string) =>
    new CheckFailure(`${subject} failed ${failed} of ${of}, and may fail ${budget}: ${fault}.`);

  let [streak, counted, failed] = [0, 0, 0];
  let lastFault = `it passed only some of the ${successes} attempts needed`;
  const pending = async () => {
    const fault = await attempt();
    streak = fault ? 0 : streak + 1;
    lastFault = fault ?? lastFault;
    const counts = !fault || counted > failed || isBroken?.(fault);
    if (counts) counted++;
    if (counts && fault && ++failed > budget) throw overBudget(failed, `${counted} attempts`, fault);
    if (streak >= successes) return undefined;
    return `${subject}: ${fault ? `waiting, ${fault}` : `passed ${streak} of ${successes}`}`;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: intervalSeconds * 1000,
    onTimeout: () => Promise.reject(new CheckFailure(onTimeout(lastFault))),
  });

  const samples = Number(check.samples ?? 0);
  if (samples === 0) return;
  const sample = await sampler();
  const faults: string[] = [];
  let taken = 0;
  const takeSamples = async () => {
    while (taken < samples && faults.length <= budget) {
      const fault = await sample(taken++);
      if (fault) faults.push(fault);
    }
  };
  // A command may not bear being run beside itself.
  await Promise.all(Array.from({ length: check.command ? 1 : SAMPLES_AT_ONCE }, takeSamples));
  if (faults.length > budget) throw overBudget(faults.length, `${taken} samples`, faults.at(-1) ?? '');
}
