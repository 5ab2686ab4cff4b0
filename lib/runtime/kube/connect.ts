import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { CONNECTION_VARIABLES, type ExecPlugin, type KubeConnection } from '../../contracts/connection';
import { EvenkeelError } from '../../util/errors';
import { KubeConfig, type Cluster, type User } from './kube-config';

type Settings = Partial<Record<keyof typeof CONNECTION_VARIABLES, string>>;

/** The connection that `kubectl` would use. */
export function kubectlConnection(): KubeConnection {
  const paths = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  return { config_paths: paths.length > 0 ? paths : [join(homedir(), '.kube', 'config')] };
}

/** Resolves a connection as the provider does: its settings, then `KUBE_*` variables, over any kubeconfig files. */
export function resolveConnection(connection: KubeConnection, env: NodeJS.ProcessEnv): KubeConfig {
  const settings: Settings = {};
  for (const [setting, variable] of Object.entries(CONNECTION_VARIABLES) as [keyof Settings, string][]) {
    settings[setting] = String(connection[setting] ?? env[variable] ?? '') || undefined;
  }

  const files = configPaths(settings, connection, env).map(load);
  const contextName = settings.config_context ?? files.find((file) => file.currentContext)?.currentContext;
  const context = files.flatMap((file) => file.contexts).find(({ name }) => name === contextName);
  if (files.length > 0 && settings.config_context && !context) {
    throw new EvenkeelError(`The kubeconfig has no context "${contextName}". Check config_context or KUBE_CTX.`);
  }
  const clusterName = settings.config_context_cluster ?? context?.cluster;
  const userName = settings.config_context_auth_info ?? context?.user;
  const cluster = files.flatMap((file) => file.clusters).find(({ name }) => name === clusterName);
  const user = files.flatMap((file) => file.users).find(({ name }) => name === userName);

  const config = new KubeConfig();
  if (settings.host || cluster) {
    const exec = [connection.exec ?? []].flat()[0];
    config.loadFromClusterAndUser(overrideCluster(cluster, settings), overrideUser(user, settings, exec));
  } else if (files.length === 0 && env.KUBERNETES_SERVICE_HOST && env.KUBERNETES_SERVICE_PORT) {
    config.loadFromCluster();
  } else {
    throw new EvenkeelError(
      'No cluster is configured. Set KUBE_CONFIG_PATH (and KUBE_CTX), or give the provider a connection.',
    );
  }
  return config;
}

function configPaths(settings: Settings, connection: KubeConnection, env: NodeJS.ProcessEnv): readonly string[] {
  if (settings.config_path) return [settings.config_path];
  if (connection.config_paths?.length) return connection.config_paths;
  return env.KUBE_CONFIG_PATHS?.split(delimiter).filter(Boolean) ?? [];
}

function load(path: string): KubeConfig {
  const file = new KubeConfig();
  try {
    file.loadFromFile(path.replace(/^~(?=$|[/\\])/, homedir));
  } catch (error) {
    // A YAML error quotes the lines around it, which may hold a credential.
    const { code } = error as NodeJS.ErrnoException;
    throw new EvenkeelError(`Cannot read the kubeconfig ${path}: ${code ?? 'it is not a valid kubeconfig'}.`);
  }
  return file;
}

function overrideCluster(cluster: Cluster | undefined, settings: Settings): Cluster {
  const insecure = /^(true|t|1)$/i.test(settings.insecure ?? '');
  const scheme = (settings.cluster_ca_certificate || settings.client_certificate) && !insecure ? 'https' : 'http';
  const server = settings.host ?? cluster?.server ?? '';
  const url = (server.includes('://') ? server : `${scheme}://${server}`).replace(/\/$/, '');
  return {
    ...cluster,
    name: 'cluster',
    server: url,
    // The client takes plain HTTP, as from `kubectl proxy`, only with this set.
    skipTLSVerify:
      insecure || url.startsWith('http:') || (!settings.cluster_ca_certificate && cluster?.skipTLSVerify === true),
    ...(settings.cluster_ca_certificate && { caFile: undefined, caData: base64(settings.cluster_ca_certificate) }),
    ...(settings.tls_server_name && { tlsServerName: settings.tls_server_name }),
    proxyUrl: cluster?.proxyUrl ?? settings.proxy_url,
  };
}

function overrideUser(user: User | undefined, settings: Settings, exec: ExecPlugin | undefined): User {
  const plugin = exec
    ? {
        apiVersion: exec.api_version,
        command: exec.command,
        args: exec.args ?? [],
        env: Object.entries(exec.env ?? {}).map(([name, value]) => ({ name, value })),
      }
    : (user?.exec as { apiVersion: string; env?: { name: string; value: string }[] } | undefined);
  // Plugins choose the version of their answer by this variable.
  const info = JSON.stringify({ apiVersion: plugin?.apiVersion, kind: 'ExecCredential', spec: { interactive: false } });
  return {
    ...user,
    name: 'user',
    ...(settings.client_certificate && { certFile: undefined, certData: base64(settings.client_certificate) }),
    ...(settings.client_key && { keyFile: undefined, keyData: base64(settings.client_key) }),
    ...(settings.token && { token: settings.token }),
    ...(settings.username && { username: settings.username, password: settings.password }),
    ...(plugin && { exec: { ...plugin, env: [...(plugin.env ?? []), { name: 'KUBERNETES_EXEC_INFO', value: info }] } }),
  };
}

function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}
