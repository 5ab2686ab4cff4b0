import { DescribeUpdateCommand, EKSClient, type DescribeUpdateRequest, type Update } from '@aws-sdk/client-eks';
import { EvenkeelError } from '../../util/errors';
import { waitWhile } from '../progress';
import { isAwsError, type ClientConfig } from './session';

const TIMEOUT_SECONDS = 3600;
/** Most updates of a node group's size take seconds, and those of a control plane take many minutes. */
const POLL_MILLISECONDS = { first: 500, longest: 10_000 };

/** Waits on EKS, asking less and less often. */
export function awaitEks(pending: () => Promise<string | undefined>): Promise<void> {
  let asked = 0;
  return waitWhile(pending, {
    timeoutSeconds: TIMEOUT_SECONDS,
    intervalMilliseconds: () => Math.min(POLL_MILLISECONDS.first * ++asked, POLL_MILLISECONDS.longest),
    onTimeout: (reason) => `Gave up after ${TIMEOUT_SECONDS} s. ${reason} Apply again to go on waiting.`,
  });
}

/** Starts an update once EKS has finished any other, and waits for its end. `what` is as in "node group web". */
export async function runUpdate(
  config: ClientConfig,
  what: string,
  place: Omit<DescribeUpdateRequest, 'updateId'>,
  start: (client: EKSClient) => Promise<{ update?: Update }>,
): Promise<void> {
  const client = new EKSClient(config);
  let updateId: string | undefined;
  await awaitEks(async () => {
    try {
      updateId ??= (await start(client)).update?.id;
    } catch (error) {
      if (!isAwsError(error, 'ResourceInUseException')) throw error;
      return `EKS is busy with an earlier update of ${what}.`;
    }
    const { update: { status, errors = [] } = {} } = await client.send(
      new DescribeUpdateCommand({ ...place, updateId }),
    );
    if (status === 'Successful') return undefined;
    if (status === 'InProgress') return `EKS is updating ${what}.`;
    const reasons = errors.map(({ errorCode, errorMessage }) => ` ${errorCode}: ${errorMessage}`);
    throw new EvenkeelError(`The update of ${what} ended as ${status}.${reasons.join('')}`);
  });
}
