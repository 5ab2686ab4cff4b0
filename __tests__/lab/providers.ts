import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS, scratch, write } from './process';

const PROVIDERS = join(LAB_TOOLS, 'plugins/registry.terraform.io');

/**
 * An environment in which Terraform runs the same providers without first hashing them, which for AWS's is 1.2 GB at
 * every command. Tests of lock files and version constraints do without it.
 */
export function withoutChecksums() {
  const names = readdirSync(PROVIDERS).flatMap((owner) =>
    readdirSync(join(PROVIDERS, owner)).map((name) => `${owner}/${name}`),
  );
  const overrides = names.map((name) => {
    const [version] = readdirSync(join(PROVIDERS, name));
    return `"${name}" = "${join(PROVIDERS, name, version, 'linux_amd64')}"\n`;
  });
  const usual = readFileSync(process.env.TF_CLI_CONFIG_FILE, 'utf8');
  const settings = usual.replace('{', `{\ndev_overrides {\n${overrides.join('')}}`);
  return { TF_CLI_CONFIG_FILE: write(join(scratch('providers'), 'terraformrc'), settings) };
}
