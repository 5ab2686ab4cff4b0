import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { KUBECONFIG, kubectl } from '../../lab/control-plane';
import { run, scratch, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

/** A namespace, and a project folder that `evenkeel synth` and plain Terraform work on. */
export async function site(prefix, stack = 'main', env = {}) {
  const space = await namespace(prefix);
  const root = scratch(prefix);
  const tool = terraform(join(root, 'cdktf.out', 'stacks', stack), { env: { ...withoutChecksums(), ...env } });
  cleanups.push(space.remove);
  cpSync(join(__dirname, 'fixtures', 'pair'), join(root, 'pair'), { recursive: true });
  let initialised = false;

  const self = {
    ...tool,
    space,
    root,
    helm: (...args) => run(['helm', '--kubeconfig', KUBECONFIG, '-n', space.name, ...args], { cwd: root, env }),
    /** Replaces text in one of the project's files. */
    edit(file, from, to) {
      const text = readFileSync(join(root, file), 'utf8');
      expect(text).toContain(from);
      write(join(root, file), text.replaceAll(from, to));
    },
    /** Synthesizes the project. Given a stack, it first writes that as evenkeel.yaml. */
    async synth(body?) {
      if (body)
        write(join(root, 'evenkeel.yaml'), { version: 1, stacks: { [stack]: { namespace: space.name, ...body } } });
      await run([process.execPath, EVENKEEL, 'synth'], { cwd: root });
      if (!initialised) await tool.init();
      initialised = true;
    },
    async deploy(body?, args = []) {
      await self.synth(body);
      return tool.apply(args);
    },
    /** The volume that the claim `files` gets. The lab's nodes share one disk, so any of them can mount it. */
    async volume(accessMode) {
      const path = join(root, 'volume');
      mkdirSync(path);
      const spec = {
        capacity: { storage: '1Gi' },
        accessModes: [accessMode],
        hostPath: { path },
        claimRef: { namespace: space.name, name: 'files' },
      };
      await kubectl(['create', '-f', '-'], {
        input: JSON.stringify({ apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: space.name }, spec }),
      });
      cleanups.push(() => kubectl(['delete', 'persistentvolume', space.name, '--wait=false']));
      return path;
    },
    /** What a client's pod has logged since its first answer: `{ ok, failed, last }`. */
    async clientTally(pod) {
      const lines = (await space.kubectl(['logs', pod])).trim().split('\n');
      const since = lines.slice(
        Math.max(
          0,
          lines.findIndex((line) => line.startsWith('/data')),
        ),
      );
      const ok = since.filter((line) => line.startsWith('/data'));
      return { ok: ok.length, failed: since.filter((line) => line === 'FAILED').length, last: ok.at(-1)?.trim() };
    },
  };
  return self;
}

/** A stack with the chart `pair`, which claims no volume. */
export const pair = (values = {}, props = {}) => ({
  charts: { pair: { chart: './pair', values: { claim: '', ...values }, ...props } },
});

/** Terraform wraps and frames its errors. */
export const flat = (output) => output.replace(/[│\s]+/g, ' ');
