// Helm runs this, with the rendered chart on standard input. It reads the cluster, and changes nothing in it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { surveyPath, type HashedConfig, type PostRenderJob } from '../contracts/helm';
import { markInputs } from '../runtime/helm/comments';
import { postRender } from '../runtime/helm/post-render/render';
import { surveyRelease, type Survey } from '../runtime/helm/survey';
import { Kube } from '../runtime/kube/client';
import { describeError, EvenkeelError } from '../util/errors';

async function main(): Promise<string> {
  const { values } = parseArgs({
    options: {
      job: { type: 'string' },
      key: { type: 'string' },
      inputs: { type: 'string' },
      config: { type: 'string', multiple: true },
    },
    allowPositionals: true,
  });
  if (!values.job || !values.key) {
    throw new EvenkeelError(
      "The post-renderer was run without its arguments. Use a newer version of Terraform's Helm provider.",
    );
  }
  const job = JSON.parse(values.job) as PostRenderJob;
  const beside = (values.config ?? []).flatMap((list) => JSON.parse(list) as HashedConfig[]);
  const manifest = runUsersOwn(job, await text(process.stdin));
  const result = postRender(manifest, job, { beside, key: values.key, survey: await lookAtCluster(job) });
  return values.inputs ? markInputs(result, values.inputs) : result;
}

/** It goes first, so that the checksums cover what it changes. */
function runUsersOwn({ first }: PostRenderJob, input: string): string {
  if (!first?.binary_path) return input;
  const { error, status, signal, stdout } = spawnSync(first.binary_path, first.args ?? [], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  if (status === 0 && stdout.trim()) return stdout;
  const cause = status === 0 ? 'it printed nothing' : status ? `it exited with ${status}` : (signal ?? error?.message);
  throw new EvenkeelError(`Your post-renderer ${first.binary_path} failed: ${cause}.`);
}

async function lookAtCluster({ cluster, release }: PostRenderJob): Promise<Survey | undefined> {
  if (!cluster) return undefined;
  if (cluster === 'survey') {
    const path = surveyPath(release);
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Survey) : undefined;
  }
  return surveyRelease(new Kube(cluster), release);
}

main().then(
  (manifest) => process.stdout.write(manifest, () => process.exit(0)),
  (error: unknown) => process.stderr.write(`\n${describeError(error)}\n`, () => process.exit(1)),
);
