// Helm runs this, with the rendered chart on standard input. It reads the cluster, and changes nothing in it.
import { text } from 'node:stream/consumers';
import { markInputs } from '../passes/rendered/comments';
import { postRender } from '../passes/rendered/render';
import { markOwner } from '../runtime/helm/claim';
import { lookAtCluster, readArguments, runUsersOwn } from '../runtime/helm/post-render-inputs';
import { describeError } from '../util/errors';

async function main(): Promise<string> {
  const { job, key, beside, inputs } = readArguments();
  const manifest = runUsersOwn(job, await text(process.stdin));
  const result = postRender(manifest, job, { beside, key, survey: await lookAtCluster(job) });
  return markOwner(inputs ? markInputs(result, inputs) : result, key);
}

main().then(
  (manifest) => process.stdout.write(manifest, () => process.exit(0)),
  (error: unknown) => process.stderr.write(`\n${describeError(error)}\n`, () => process.exit(1)),
);
