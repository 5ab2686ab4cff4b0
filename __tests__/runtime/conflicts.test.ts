import { retryConflicts } from '../../lib/runtime/kube/conflicts';
import { RequestError } from '../../lib/runtime/net/retry';

const refused = (status) => jest.fn().mockRejectedValue(new RequestError(status, `answered ${status}`));

test('a change that conflicts is made again', async () => {
  const change = jest.fn().mockImplementationOnce(refused(409)).mockResolvedValue('written');
  expect(await retryConflicts(change)).toBe('written');
});

test.each([
  [409, 20],
  [403, 1],
])('a change that is always answered %i fails at attempt %i', async (status, attempts) => {
  const change = refused(status);
  await expect(retryConflicts(change)).rejects.toThrow(`answered ${status}`);
  expect(change).toHaveBeenCalledTimes(attempts);
});
