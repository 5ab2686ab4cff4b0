// The real Docker provider plans against a state that is written here, so it needs no daemon.
import { join } from 'node:path';
import { LAB_TOOLS, scratch, write } from '../../lab/process';
import { reviewOf } from '../../lab/review';
import { terraform } from '../../lab/terraform';

test('containers chained by depends_on are found to go down together', async () => {
  const tf = terraform(scratch('review-docker'));
  const containers = {
    one: { name: 'one', image: 'web:2' },
    two: { name: 'two', image: 'web:2', depends_on: ['docker_container.one'] },
  };
  const docker = { host: `unix://${tf.folder}/absent.sock`, disable_docker_daemon_check: true };
  const resources = Object.keys(containers).map((name) => ({
    mode: 'managed',
    type: 'docker_container',
    name,
    provider: 'provider["registry.terraform.io/hashicorp/docker"]',
    instances: [{ schema_version: 2, attributes: { id: name, name, image: 'web:1' } }],
  }));
  write(join(tf.folder, 'main.tf.json'), { provider: { docker }, resource: { docker_container: containers } });
  write(join(tf.folder, 'terraform.tfstate'), { version: 4, serial: 1, lineage: 'lab', resources });
  await tf.run(['init', `-plugin-dir=${LAB_TOOLS}/more-providers/plugins`]);

  const { changes, order } = reviewOf(await tf.plan(['-refresh=false']));
  expect(changes).toMatchObject([
    { verdict: 'downtime', cause: expect.stringMatching(/^Container one is replaced, .*together with two/) },
    { verdict: 'downtime', cause: expect.stringMatching(/^Container two is replaced, .*together with one/) },
  ]);
  expect(order).toEqual([['docker_container.one', 'docker_container.two']]);
});
