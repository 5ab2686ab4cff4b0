import { join } from 'node:path';
import { stringify } from 'yaml';
import { run, scratch, write } from './process';
import { withoutChecksums } from './providers';
import { reviewOf } from './review';
import { EVENKEEL, terraform } from './terraform';

/** YAML for some objects. */
export const documents = (...objects) =>
  objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');

/** A project with an evenkeel.yaml of one stack, which is synthesized by the command and applied by plain Terraform. */
export function app(namespace, env = {}) {
  const root = scratch(namespace);
  // The kubectl provider keeps a cache in the home folder.
  const tf = terraform(join(root, 'cdktf.out/stacks/main'), { env: { ...withoutChecksums(), HOME: root, ...env } });
  const tool = {
    root,
    tf,
    /** `objects` become the stack's manifests, and `stack` holds its other keys. */
    async synth(objects, stack = {}, files = {}) {
      for (const [name, text] of Object.entries(files)) write(join(root, name), text);
      if (objects.length > 0) write(join(root, 'objects.yaml'), documents(...objects));
      const main = { namespace, ...(objects.length > 0 && { manifests: ['objects.yaml'] }), ...stack };
      write(join(root, 'evenkeel.yaml'), documents({ version: 1, stacks: { main } }));
      await run(['node', EVENKEEL, 'synth'], { cwd: root });
      await tf.init();
    },
    /** Saves a plan, and gives its review with all that it says as `text`. */
    async review(objects, stack = {}, files = {}) {
      await tool.synth(objects, stack, files);
      const review = reviewOf(await tf.plan());
      const lines = review.changes.map(({ verdict, cause, cure = '' }) => `${verdict}: ${cause} ${cure}`);
      return { ...review, text: [...lines, ...review.warnings.map(({ message }) => `warning: ${message}`)].join('\n') };
    },
    /** Applies a change that review must let through. */
    async deploy(objects, stack = {}, files = {}) {
      const review = await tool.review(objects, stack, files);
      if (review.blocked) throw new Error(`Review blocks this:\n${review.text}`);
      return { ...review, output: await tf.apply(['plan.bin']) };
    },
  };
  return tool;
}
