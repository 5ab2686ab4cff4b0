import { redact } from '../runtime/docker/redact';
import { rollFleet } from '../runtime/docker/roll';
import { runStep } from '../runtime/step';

runStep('fleet-roll', async ({ goal, secrets: given }) => {
  const secrets = { values: [], files: [], registries: {}, ...given };
  // Progress and errors quote containers, checks and hooks, and all of it leaves through here.
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = ((text: string, done?: () => void) => write(redact(text, secrets), done)) as typeof write;
  await rollFleet(goal, secrets);
});
