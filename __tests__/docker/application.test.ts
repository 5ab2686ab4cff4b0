import { App, Testing } from 'cdktf';
import { join } from 'node:path';
import { loadApplication } from '../../lib/application';

async function synth(file) {
  const app: App = Testing.app();
  loadApplication(app, join(__dirname, '..', '..', file));
  return JSON.parse(Testing.synth(app.node.findChild('fleet') as any, true)).resource.terraform_data;
}

test('in the example, reports waits for ledger and for the check that guards it', async () => {
  const steps = await synth('stacks/fleet/evenkeel.yaml');
  expect(steps.ledger_roll.input.goal.containers.map(({ name }) => name)).toEqual(['ledger-1', 'ledger-2', 'ledger-3']);
  expect(steps.reports_roll.depends_on).toEqual(
    expect.arrayContaining(['terraform_data.ledger_roll_done', 'terraform_data.front-page_check_done']),
  );
});

test('the starting project has a container on each host', async () => {
  const { web_roll } = await synth('lib/cli/templates/fleet/evenkeel.yaml');
  expect(web_roll.input.goal.containers.map(({ host }) => host)).toEqual(['one', 'two']);
});
