import { EC2Client, paginateDescribeInstances, type Instance } from '@aws-sdk/client-ec2';
import type { ClientConfig } from './session';

/** The most values that one filter takes. */
const BATCH = 200;

/** Instances are found by a filter, because asking by id fails if one of them is gone. */
export async function describeInstances(config: ClientConfig, ids: readonly string[]): Promise<Instance[]> {
  const client = new EC2Client(config);
  const found: Instance[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    const Filters = [{ Name: 'instance-id', Values: ids.slice(start, start + BATCH) }];
    for await (const { Reservations = [] } of paginateDescribeInstances({ client }, { Filters })) {
      found.push(...Reservations.flatMap(({ Instances = [] }) => Instances));
    }
  }
  return found;
}
