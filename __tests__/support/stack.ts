import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { App, Testing } from 'cdktf';
import { RolloutStack } from 'cdktf-evenkeel';

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'evenkeel-test-'));
  folders.push(folder);
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The Terraform JSON of a RolloutStack in a project that has `files`, with validations on. */
export function synthStack(fill, { files = {}, ...props } = {}) {
  const folder = folderWith(files);
  const app = new App({ outdir: join(folder, 'cdktf.out'), context: { 'evenkeel/projectFolder': folder } });
  const stack = new RolloutStack(app, 'main', props);
  fill(stack);
  return JSON.parse(Testing.synth(stack, true));
}
