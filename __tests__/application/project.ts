import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { App } from 'cdktf';
import { loadApplication } from 'cdktf-evenkeel';
import { folderWith } from '../support/stack';

export { folderWith };

/** An evenkeel.yaml with one stack, `shop`, whose first line is line 4. */
export const shop = (body) => `version: 1\nstacks:\n  shop:\n${body.replace(/^\n/, '').trimEnd()}\n`;

/** Synthesizes an application file. Places in errors and notes start from its folder. */
export function synthFile(text, files = {}) {
  const root = folderWith({ ...files, 'evenkeel.yaml': text });
  const local = (message) => message.replaceAll(`${relative('.', root)}/`, '');
  const outdir = join(root, 'cdktf.out');
  try {
    const app = new App({ outdir });
    loadApplication(app, join(root, 'evenkeel.yaml'));
    app.synth();
  } catch (error) {
    error.message = local(error.message);
    throw error;
  }
  const read = (path) => readFileSync(join(outdir, path), 'utf8');
  const manifest = JSON.parse(read('manifest.json'));
  const [first] = Object.values<any>(manifest.stacks);
  const output = read(first.synthesizedStackPath);
  const notes = first.annotations.map(({ constructPath, message }) => local(`${constructPath}: ${message}`));
  return { ...JSON.parse(output), output, manifest, notes, folder: join(outdir, first.workingDirectory) };
}

/** The lines of the error that a file gives. */
export function errorsOf(text, files = {}) {
  try {
    synthFile(text, files);
  } catch (error) {
    if (error.name === 'EvenkeelError') return error.message.split('\n');
    throw error;
  }
  return [];
}
