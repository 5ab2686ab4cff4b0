import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS, scratch, write } from '../process';

/** The environment in which Terraform installs plugin.js as linode/linode. */
export function standInProvider() {
  const mirror = scratch('provider');
  const platform = `linux_${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const program = join(mirror, 'registry.terraform.io/linode/linode/3.13.0', platform, 'terraform-provider-linode');
  chmodSync(write(program, `#!/bin/sh\nexec ${process.execPath} ${join(__dirname, 'plugin.js')}\n`), 0o755);
  const mirrors = [mirror, join(LAB_TOOLS, 'plugins')].map((path) => `filesystem_mirror { path = "${path}" }\n`);
  return {
    TF_CLI_CONFIG_FILE: write(join(mirror, 'terraformrc'), `provider_installation {\n${mirrors.join('')}}\n`),
    TF_DISABLE_PLUGIN_TLS: '1',
  };
}
