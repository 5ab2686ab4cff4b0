import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../../util/paths';

const TERRAFORM_FILE = /^[^.].*\.tf(\.json)?$/;

const namesIn = (folder: string, matches: (name: string) => boolean) =>
  readdirSync(folder)
    .filter((name) => matches(name) && !isFolder(join(folder, name)))
    .sort();

/** The names of the files in a folder that Terraform reads. It passes over hidden ones, such as an editor's lock. */
export function terraformFilesIn(folder: string): string[] {
  return namesIn(folder, (name) => TERRAFORM_FILE.test(name));
}

/** The names of the files in a folder that Terraform would read but for their letter case. */
export function miscasedFilesIn(folder: string): string[] {
  return namesIn(folder, (name) => !TERRAFORM_FILE.test(name) && TERRAFORM_FILE.test(name.toLowerCase()));
}
