import { join } from 'node:path';
import { daemon, LAB_TOOLS, until } from './process';

/** Starts moto, which stands in for AWS. `env` points Terraform and the SDKs at it. Needs tools/moto.sh. */
export async function startMoto({ host = '127.0.0.1', port = 5000, env = {} } = {}) {
  const url = `http://${host}:${port}`;
  const server = [
    join(LAB_TOOLS, 'moto', 'bin', 'python'),
    join(__dirname, 'moto-server.py'),
    '--host',
    host,
    '--port',
    String(port),
  ];
  const pid = daemon(`moto-${port}`, server, { MOTO_IAM_LOAD_MANAGED_POLICIES: 'true', ...env });
  await until('moto', async () => (await fetch(`${url}/moto-api/`)).ok);
  return { url, env: awsEnvironment(url), stop: () => process.kill(pid, 'SIGKILL') };
}

export function awsEnvironment(url) {
  return {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'lab',
    AWS_SECRET_ACCESS_KEY: 'lab',
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
  };
}
