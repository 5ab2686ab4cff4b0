import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { CONNECTION_VARIABLES, type ExecPlugin, type KubeConnection } from '../../contracts/connection';
import { EvenkeelError } from '../../util/errors';
import { type Cluster, readKubeconfigs, type User } from './kubeconfig';

type Settings = Partial<Record<keyof typeof CONNECTION_VARIABLES, string>>;

/** An API server, and who to be there. */
export interface Access {
  readonly cluster: Cluster & { readonly server: string };
  readonly user: User;
}

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** The connection that `kubectl` would use. */
export function kubectlConnection(): KubeConnection {
  const paths = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  return { config_paths: paths.length > 0 ? paths : [join(homedir(), '.kube', 'config')] };
}

/** Resolves a connection as the provider does: its settings, then `KUBE_*` variables, over any kubeconfig files. */
export function resolveConnection(connection: KubeConnection, env: NodeJS.ProcessEnv): Access {
  const settings: Settings = {};
  for (const [setting, variable] of Object.entries(CONNECTION_VARIABLES) as [keyof Settings, string][]) {
    settings[setting] = String(connection[setting] ?? env[variable] ?? '') || undefined;
  }

  const { cluster, user } = chooseContext(configPaths(settings, connection, env), settings);
  if (settings.host || cluster?.server) {
    const exec = [connection.exec ?? []].flat()[0];
    return { cluster: overrideCluster(cluster, settings), user: overrideUser(user, settings, exec) };
  }

  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  if (!host || !port) {
    throw new EvenkeelError(
      'No cluster is configured. Set KUBE_CONFIG_PATH (and KUBE_CTX), or give the provider a connection.',
    );
  }
  const server = `https://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return {
    cluster: { server, 'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt` },
    user: settings.token ? { token: settings.token } : { tokenFile: `${SERVICE_ACCOUNT}/token` },
  };
}

function configPaths(settings: Settings, connection: KubeConnection, env: NodeJS.ProcessEnv): readonly string[] {
  if (settings.config_path) return [settings.config_path];
  if (connection.config_paths?.length) return connection.config_paths;
  return env.KUBE_CONFIG_PATHS?.split(delimiter).filter(Boolean) ?? [];
}

/** A name that a setting gives must exist. One that the file gives need not, since settings may supply the rest. */
function chooseContext(paths: readonly string[], settings: Settings): { cluster?: Cluster; user?: User } {
  if (paths.length === 0) return {};
  const config = readKubeconfigs(paths);
  const find = <Entry extends { name: string }>(
    entries: Entry[],
    kind: string,
    setting: keyof Settings,
    usual = '',
  ) => {
    const wanted = settings[setting];
    const entry = entries.find(({ name }) => String(name) === String(wanted ?? usual));
    if (entry || !wanted) return entry;
    throw new EvenkeelError(
      `The kubeconfig has no ${kind} "${wanted}". Check ${setting} or ${CONNECTION_VARIABLES[setting]}.`,
    );
  };
  const context = find(config.contexts, 'context', 'config_context', config['current-context'])?.context;
  return {
    cluster: find(config.clusters, 'cluster', 'config_context_cluster', context?.cluster)?.cluster,
    user: find(config.users, 'user', 'config_context_auth_info', context?.user)?.user,
  };
}

function overrideCluster(cluster: Cluster | undefined, settings: Settings): Access['cluster'] {
  const { host, cluster_ca_certificate: ca, client_certificate, tls_server_name, proxy_url } = settings;
  const insecure = /^(true|t|1)$/i.test(settings.insecure ?? '');
  const scheme = (ca || client_certificate) && !insecure ? 'https' : 'http';
  const server = host ?? cluster?.server ?? '';
  return {
    ...cluster,
    server: (server.includes('://') ? server : `${scheme}://${server}`).replace(/\/$/, ''),
    // Either setting replaces all that the file says of whom to trust.
    ...((ca || insecure) && {
      'certificate-authority': undefined,
      'certificate-authority-data': ca && base64(ca),
      'insecure-skip-tls-verify': insecure,
    }),
    ...((tls_server_name || host) && { 'tls-server-name': tls_server_name }),
    'proxy-url': cluster?.['proxy-url'] || proxy_url,
  };
}

function overrideUser(user: User | undefined, settings: Settings, exec: ExecPlugin | undefined): User {
  const { client_certificate, client_key, token, username, password } = settings;
  const env = Object.entries(exec?.env ?? {}).map(([name, value]) => ({ name, value }));
  return {
    ...user,
    ...(client_certificate && { 'client-certificate-data': base64(client_certificate) }),
    ...(client_key && { 'client-key-data': base64(client_key) }),
    ...(token && { token }),
    ...(username && { username }),
    ...(password && { password }),
    ...(exec && { exec: { apiVersion: exec.api_version, command: exec.command, args: exec.args, env } }),
  };
}

function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}
