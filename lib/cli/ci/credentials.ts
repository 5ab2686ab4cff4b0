import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../util/errors';
import type { Host } from './host';

/** GitHub's identity tokens last five minutes. */
const RENEWAL_MILLISECONDS = 60_000;

/**
 * Turns a job's secrets into what Terraform and the steps read, while `work` runs with the flags for its variables.
 * A plan never falls back on the secrets that apply.
 */
export async function withCredentials(host: Host, job: 'PLAN' | 'APPLY', work: (flags: string[]) => Promise<void>) {
  const { env } = process;
  const folder = mkdtempSync(join(tmpdir(), 'evenkeel-ci-'));
  const save = (name: string, content: string) => {
    // A reader must never see half a token.
    writeFileSync(join(folder, 'draft'), content, { mode: 0o600 });
    renameSync(join(folder, 'draft'), join(folder, name));
    return join(folder, name);
  };
  const [kubeconfig, linode, role] = ['KUBECONFIG', 'LINODE_TOKEN', 'AWS_ROLE_ARN'].map(
    (name) => env[`${job}_${name}`],
  );
  let timer: NodeJS.Timeout | undefined;
  try {
    if (kubeconfig) env.KUBE_CONFIG_PATH = save('kubeconfig', kubeconfig);
    if (linode) env.LINODE_TOKEN = linode;
    if (role) {
      // Terraform and the steps each assume the role again before its session ends, so an apply may take hours.
      const renew = async () => save('identity', await host.identityToken());
      Object.assign(env, { AWS_ROLE_ARN: role.trim(), AWS_WEB_IDENTITY_TOKEN_FILE: await renew() });
      const warn = (error: unknown) => console.error(`The token for AWS was not renewed: ${messageOf(error)}`);
      timer = setInterval(() => void renew().catch(warn), RENEWAL_MILLISECONDS);
    }
    await work(env.TFVARS ? [`-var-file=${save('secrets.tfvars', `${env.TFVARS}\n`)}`] : []);
  } finally {
    clearInterval(timer);
    rmSync(folder, { recursive: true, force: true });
  }
}
