import type { StackManifest } from 'cdktf';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { FINAL_OUTPUT } from '../../cdk/project';
import { REPORT_FILE, type StackReport } from '../../contracts/report';
import { EvenkeelError } from '../../util/errors';
import { identifyInput, type Input } from './input';
import { DEFAULT_OUTPUT, type SynthOptions } from './options';
import { publish } from './publish';
import { inOrder } from './stack-order';

export interface SynthesizedStack extends StackReport {
  readonly name: string;
  readonly path: string;
  /** The stacks to apply before this one. */
  readonly dependencies: readonly string[];
}

/** Synthesizes into a folder of its own, and replaces the output only when all has gone well. */
export async function synthesize(paths: readonly string[], options: SynthOptions): Promise<SynthesizedStack[]> {
  const input = identifyInput(paths);
  refuseStrayOptions(input, options);
  const staging = mkdtempSync(join(tmpdir(), 'evenkeel-'));
  try {
    const output = await write(input, staging, options);
    const stacks = inOrder(stacksIn(staging, output));
    publish(staging, output);
    return stacks;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Returns the folder that the files are written for, where they will be in the end. */
async function write(input: Input, staging: string, options: SynthOptions): Promise<string> {
  if (input.type === 'cdktf') {
    const { readCdktfProject, runCdktfApp } = await import('./cdktf-app.js');
    const project = readCdktfProject(input.path);
    const output = options.out ?? project.output;
    runCdktfApp(project, staging, { [FINAL_OUTPUT]: resolve(output) });
    return output;
  }
  const output = options.out ?? DEFAULT_OUTPUT;
  if (input.type === 'hcl') {
    await (await import('./hcl.js')).writeHcl(input.path, staging, output, options);
    return output;
  }
  const { App } = await import('cdktf');
  const app = new App({ outdir: staging, stackTraces: false, context: { [FINAL_OUTPUT]: resolve(output) } });
  if (input.type === 'kubernetes') await (await import('./kubernetes.js')).addKubernetes(app, input.paths, options);
  else (await import('../../application/index.js')).loadApplication(app, input.path);
  app.synth();
  return output;
}

function refuseStrayOptions({ type }: Input, { namespace, adopt, gates }: SynthOptions): void {
  const stray = [
    namespace && '--namespace',
    adopt && '--adopt',
    gates === false && type !== 'hcl' && '--no-gates',
  ].find(Boolean);
  if (stray && type !== 'kubernetes')
    throw new EvenkeelError(`${stray} is for Kubernetes YAML. Here, set it in the project itself.`);
}

function stacksIn(staging: string, output: string): SynthesizedStack[] {
  const read = <T>(...path: string[]) => JSON.parse(readFileSync(join(staging, ...path), 'utf8')) as T;
  const { stacks } = read<{ stacks: Record<string, StackManifest> }>('manifest.json');
  return Object.values(stacks).map(({ name, workingDirectory, dependencies }) => ({
    name,
    path: join(output, workingDirectory).replaceAll(sep, '/'),
    dependencies,
    ...(existsSync(join(staging, workingDirectory, REPORT_FILE))
      ? read<StackReport>(workingDirectory, REPORT_FILE)
      : { workloads: [], notes: [] }),
  }));
}
