import { chmodSync, copyFileSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { refuse } from '../util/errors';
import { shownPath } from '../util/text-file';

/** Stands for `..` in the mirror, which holds what the root module uses from outside its folder too. */
const PARENT = '_parent';
const NEVER_COPIED = /^(\.git|\.terraform|\.terragrunt-cache|cdktf\.out|terraform\.tfstate\.d)$|\.tfstate(\..*)?$/;
const MAX_FILES = 50_000;
const MAX_MEGABYTES = 1024;

/** A mirror is the copy of a user's root module in a stack's folder. Nothing is written until `save`. */
export class Mirror {
  private readonly copies = new Set<string>();
  private readonly texts = new Map<string, string | undefined>();
  private bytes = 0;

  /**
   * @param root The root module's folder.
   * @param folder Where the mirror will be when Terraform runs.
   * @param staging Where it is written.
   */
  constructor(
    readonly root: string,
    readonly folder: string,
    private readonly staging: string,
  ) {}

  /** Where the copy of a file is when Terraform runs. */
  placeOf(path: string): string {
    const segments = relative(this.root, path).split(sep);
    return join(this.folder, ...segments.map((segment) => (segment === '..' ? PARENT : segment)));
  }

  /** Takes in a module's folder. Its own `node_modules` is tooling, but any other may be code that Terraform zips. */
  includeModule(folder: string): void {
    for (const name of entriesOf(folder).filter((name) => name !== 'node_modules')) {
      this.include(join(folder, name), [folder]);
    }
  }

  /** Takes in a file, or a folder and all below it. Links are followed. */
  include(path: string, above: readonly string[] = []): void {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const real = realpathSync(path);
      const output = [this.staging, this.folder, dirname(this.folder), dirname(dirname(this.folder))].includes(real);
      if (above.includes(real) || (above.length > 0 && (output || real === this.root))) return;
      for (const name of entriesOf(path)) this.include(join(path, name), [...above, real]);
    } else if (stats?.isFile() && !this.copies.has(path)) {
      this.copies.add(path);
      this.bytes += stats.size;
      if (this.copies.size > MAX_FILES || this.bytes > MAX_MEGABYTES * 2 ** 20) {
        refuse(
          shownPath(above[0] ?? path),
          `The mirror would hold over ${MAX_FILES} files or ${MAX_MEGABYTES} MB. Move what Terraform does not read out of this folder.`,
        );
      }
    }
  }

  /** Sets a file's text in the mirror. If `text` is undefined, the file is left out. */
  replace(path: string, text: string | undefined): void {
    this.texts.set(path, text);
  }

  /** Adds a file to the mirror, unless it already has one at that path. */
  provide(path: string, text: string): void {
    if (!this.copies.has(path) && !this.texts.has(path)) this.texts.set(path, text);
  }

  save(): void {
    const target = (path: string) => {
      const staged = join(this.staging, relative(this.folder, this.placeOf(path)));
      mkdirSync(dirname(staged), { recursive: true });
      return staged;
    };
    for (const path of this.copies) {
      if (this.texts.has(path)) continue;
      const staged = target(path);
      copyFileSync(path, staged);
      // Terraform updates the lock file, and the next synth replaces the rest.
      chmodSync(staged, statSync(path).mode | 0o200);
    }
    for (const [path, text] of this.texts) {
      if (text !== undefined) writeFileSync(target(path), text);
    }
  }
}

function entriesOf(folder: string): string[] {
  return readdirSync(folder).filter((name) => !NEVER_COPIED.test(name));
}
