import { namespace } from '../../lab/cluster';
import { underLoad } from '../../lab/load';
import { webServer } from '../../lab/web-server';

test('the load counts the requests that a deleted pod loses', async () => {
  const space = await namespace('lab');
  await space.kubectl(['run', 'web', '--image=lab.test/web:1', '--port=8080', '--command', '--', ...webServer()]);
  await space.kubectl(['expose', 'pod', 'web', '--type=NodePort']);
  const load = await underLoad(await space.url('web'), () => space.kubectl(['delete', 'pod', 'web']));
  expect(load.last).toBe('hello');
  expect(load.failed).toBeGreaterThan(10);
  await space.remove();
});
