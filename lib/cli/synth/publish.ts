import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from '../../util/paths';

/** Lists what synth wrote, which is all that a later synth may delete. */
const WRITTEN = '.evenkeel-files';
/** Terraform's own files, which stay even if an earlier synth copied them in. */
const TERRAFORM_OWNS = /(^|[/\\])(\.terraform(\.lock\.hcl|[/\\].*)|[^/\\]*\.tfstate(\.d[/\\].*|\.backup)?)$/;

/** Makes `output` hold what is in `staging`, in place of what the last synth wrote. */
export function publish(staging: string, output: string): void {
  const files = readdirSync(staging, { recursive: true, encoding: 'utf8' })
    .filter((file) => !isFolder(join(staging, file)))
    .sort();
  const list = join(output, WRITTEN);
  const earlier = existsSync(list) ? readFileSync(list, 'utf8').split('\n') : [];
  const kept = new Set(files);
  const stale = earlier.filter(
    (file) => file && !kept.has(file) && !TERRAFORM_OWNS.test(file) && !/(^|[/\\])\.\.([/\\]|$)/.test(file),
  );

  for (const file of stale) {
    rmSync(join(output, file), { force: true });
    removeIfEmpty(output, dirname(file));
  }
  mkdirSync(output, { recursive: true });
  for (const file of files) cpSync(join(staging, file), join(output, file), { verbatimSymlinks: true });
  writeFileSync(list, files.map((file) => `${file}\n`).join(''));
}

function removeIfEmpty(output: string, folder: string): void {
  const path = join(output, folder);
  if (folder === '.' || !existsSync(path) || readdirSync(path).length > 0) return;
  rmdirSync(path);
  removeIfEmpty(output, dirname(folder));
}
