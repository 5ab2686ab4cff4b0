import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { surveyPath, type HashedConfig, type PostRenderJob } from '../../contracts/helm';
import { type Survey } from '../../passes/rendered/running';
import { EvenkeelError } from '../../util/errors';
import { Kube } from '../kube/client';
import { surveyRelease } from './survey';

/** What the Helm release passes to the post-renderer on its command line. */
export function readArguments() {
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
  return { job, beside, key: values.key, inputs: values.inputs };
}

/** Runs the user's own post-renderer. It goes before ours, so that the checksums cover what it changes. */
export function runUsersOwn({ first }: PostRenderJob, input: string): string {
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

export async function lookAtCluster({ cluster, release }: PostRenderJob): Promise<Survey | undefined> {
  if (!cluster) return undefined;
  if (cluster === 'survey') {
    const path = surveyPath(release);
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Survey) : undefined;
  }
  return surveyRelease(new Kube(cluster), release);
}
