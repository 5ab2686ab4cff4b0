import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_SERVER, PKI } from '../../lab/control-plane';
import { scratch, write } from '../../lab/process';
import { codeBlock } from '../../support/docs';

/** An environment in which steps, but not the provider, have only the role that the manual gives. */
export async function withLeastRole({ name, kubectl }) {
  await kubectl(['apply', '-f', '-'], { input: codeBlock('docs/failures.md', 'Least permissions') });
  await kubectl(['create', 'rolebinding', 'steps', '--role=evenkeel-steps', `--serviceaccount=${name}:default`]);
  const token = (await kubectl(['create', 'token', 'default'])).trim();
  const bin = scratch('least');
  const variables = `KUBE_HOST=${API_SERVER} KUBE_TOKEN=${token} KUBE_CLUSTER_CA_CERT_DATA='${readFileSync(join(PKI, 'ca.crt'))}'`;
  chmodSync(
    write(join(bin, 'node'), `#!/bin/sh\nKUBE_CONFIG_PATH= ${variables} exec ${process.execPath} "$@"\n`),
    0o755,
  );
  return { PATH: `${bin}:${process.env.PATH}` };
}
