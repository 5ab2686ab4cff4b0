import { execFile } from 'node:child_process';
import type { OutgoingHttpHeaders } from 'node:http';
import { EvenkeelError } from '../../util/errors';
import type { Access } from './connect';
import { type Cluster, pemOf, type Plugin, readNamedFile, type User } from './kubeconfig';

/** What proves who we are to an API server. */
export interface Credential {
  readonly token?: string;
  readonly cert?: string;
  readonly key?: string;
  /** When to get another, in milliseconds since 1970. @default once the server refuses it */
  readonly expires?: number;
}

/** A token in a file may be replaced at any time, as the kubelet does for a service account's. */
const TOKEN_FILE_MILLISECONDS = 60_000;
/** Long enough for someone to log in through a browser. */
const PLUGIN_SECONDS = 300;

/** As in client-go, a plugin runs only for a user who has no other credential. */
export async function credentialOf({ cluster, user }: Access): Promise<Credential> {
  const cert = pemOf(user['client-certificate'], user['client-certificate-data']);
  const identity = cert ? { cert, key: pemOf(user['client-key'], user['client-key-data']) } : {};
  if (user.tokenFile) {
    return { ...identity, token: readNamedFile(user.tokenFile).trim(), expires: Date.now() + TOKEN_FILE_MILLISECONDS };
  }
  const token = user.token || tokenOfProvider(user);
  return user.exec && !token && !cert && !user.username ? runPlugin(user.exec, cluster) : { ...identity, token };
}

/** The headers that say who we are, and for whom we act. */
export function headersOf(user: User, { token }: Credential): OutgoingHttpHeaders {
  const { username, password = '', as, 'as-uid': uid, 'as-groups': groups, 'as-user-extra': extra } = user;
  const extras = Object.entries(extra ?? {}).map(([key, values]) => [
    `Impersonate-Extra-${encodeURIComponent(key)}`,
    values,
  ]);
  return {
    ...(username && { Authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(as && { 'Impersonate-User': as, ...(Object.fromEntries(extras) as OutgoingHttpHeaders) }),
    ...(as && uid && { 'Impersonate-Uid': uid }),
    ...(as && groups?.length && { 'Impersonate-Group': groups }),
  };
}

/** The provider and kubectl renew an OIDC token and save it in the kubeconfig, from which a step takes it. */
function tokenOfProvider({ 'auth-provider': provider }: User): string | undefined {
  if (!provider || provider.name === 'oidc') return provider?.config?.['id-token'];
  throw new EvenkeelError(
    `The kubeconfig's auth-provider "${provider.name}" is gone from Kubernetes. Use an exec plugin.`,
  );
}

async function runPlugin(plugin: Plugin, cluster: Cluster): Promise<Credential> {
  const { apiVersion, command, args, installHint = '' } = plugin;
  const spec = { interactive: false, ...(plugin.provideClusterInfo && { cluster: describe(cluster) }) };
  const env = {
    ...process.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }),
  };
  const failed = (cause: string) => new EvenkeelError(`The credential plugin ${command} ${cause.trim()}`);
  const output = await new Promise<string>((resolve, reject) => {
    const options = { env, timeout: PLUGIN_SECONDS * 1000 };
    const child = execFile(command, args ?? [], options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      // Node's own message repeats the arguments, which may hold a secret.
      if (error.code === 'ENOENT') return reject(failed(`was not found. ${installHint}`));
      reject(
        failed(
          error.killed ? `gave no answer in ${PLUGIN_SECONDS} s.` : `failed (${error.code}). ${stderr.slice(-1000)}`,
        ),
      );
    });
    child.stdin?.end();
  });

  let status: Record<string, string | undefined> | undefined;
  try {
    ({ status } = JSON.parse(output) as { status?: typeof status });
  } catch {
    // The parser's message quotes the output, which may hold a token.
  }
  const { token, clientCertificateData: cert, clientKeyData: key, expirationTimestamp = '' } = status ?? {};
  if (!token && !(cert && key)) throw failed('printed no ExecCredential with a token, or a certificate and its key.');
  return { token, cert, key, expires: Date.parse(expirationTimestamp) || undefined };
}

/** What a plugin is told of the cluster, if it asks. */
function describe(cluster: Cluster): object {
  const ca = pemOf(cluster['certificate-authority'], cluster['certificate-authority-data']);
  return {
    server: cluster.server,
    'tls-server-name': cluster['tls-server-name'] || undefined,
    'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'] || undefined,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': cluster['proxy-url'] || undefined,
    config: cluster.extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension ?? null,
  };
}
