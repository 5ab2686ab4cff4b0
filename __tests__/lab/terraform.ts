import { join } from 'node:path';
import { App } from 'cdktf';
import { KUBECONFIG } from './control-plane';
import { run, scratch, start } from './process';

export const EVENKEEL = join(__dirname, '..', '..', 'bin', 'evenkeel.js');

/** Plain Terraform, or with `program: 'tofu'` OpenTofu, in one folder. */
export function terraform(folder, { program = 'terraform', env = {} } = {}) {
  const options = (more = {}) => ({ cwd: folder, env: { KUBE_CONFIG_PATH: KUBECONFIG, ...env, ...more } });
  const must = (args, more = {}) => run([program, ...args], options(more));
  const quiet = ['-no-color', '-input=false'];
  const tool = {
    folder,
    run: must,
    init: () => must(['init', '-reconfigure', ...quiet]),
    /** An apply in its own process group, to watch or kill. */
    startApply: (args = [], more = {}) =>
      start([program, 'apply', '-auto-approve', ...quiet, ...args], { ...options(more), detached: true }),
    /** An apply that may fail: `{ code, output, seconds }`. */
    tryApply: (args = [], more = {}) => tool.startApply(args, more).done,
    apply: (args = [], more = {}) => must(['apply', '-auto-approve', ...quiet, ...args], more),
    destroy: (args = []) => must(['destroy', '-auto-approve', ...quiet, ...args]),
    /** Saves a plan as plan.bin, and gives it as `terraform show -json` does. */
    async plan(args = [], more = {}) {
      await must(['plan', '-out=plan.bin', ...quiet, ...args], more);
      return JSON.parse(await must(['show', '-json', 'plan.bin']));
    },
    /** What a plan would do, as "update ADDRESS". An empty plan gives []. */
    async changes(args = []) {
      const { resource_changes = [] } = await tool.plan(args);
      return resource_changes
        .filter(({ change }) => change.actions[0] !== 'no-op')
        .map(({ address, change }) => `${change.actions} ${address}`);
    },
  };
  return tool;
}

/** A project with one stack, `main`. Each `synth` builds the app anew over the same state. */
export function project(name, options = {}) {
  const root = scratch(name);
  const tool = terraform(join(root, 'cdktf.out', 'stacks', 'main'), options);
  return {
    ...tool,
    root,
    async synth(build) {
      const previous = process.cwd();
      // cdktf puts local state in the current folder.
      process.chdir(root);
      try {
        const app = new App({ outdir: join(root, 'cdktf.out'), context: { 'evenkeel/projectFolder': root } });
        build(app);
        app.synth();
      } finally {
        process.chdir(previous);
      }
      await tool.init();
    },
  };
}
