/** The Kubernetes provider's connection settings, each with the variable that stands in for it. */
export const CONNECTION_VARIABLES = {
  host: 'KUBE_HOST',
  username: 'KUBE_USER',
  password: 'KUBE_PASSWORD',
  insecure: 'KUBE_INSECURE',
  tls_server_name: 'KUBE_TLS_SERVER_NAME',
  client_certificate: 'KUBE_CLIENT_CERT_DATA',
  client_key: 'KUBE_CLIENT_KEY_DATA',
  cluster_ca_certificate: 'KUBE_CLUSTER_CA_CERT_DATA',
  config_path: 'KUBE_CONFIG_PATH',
  config_context: 'KUBE_CTX',
  config_context_auth_info: 'KUBE_CTX_AUTH_INFO',
  config_context_cluster: 'KUBE_CTX_CLUSTER',
  token: 'KUBE_TOKEN',
  proxy_url: 'KUBE_PROXY_URL',
} as const;

export const CONNECTION_SETTINGS = [...Object.keys(CONNECTION_VARIABLES), 'config_paths', 'exec'];

export interface ExecPlugin {
  readonly api_version: string;
  readonly command: string;
  readonly args?: readonly string[] | null;
  readonly env?: Readonly<Record<string, string>> | null;
}

/** A Kubernetes or Helm provider's connection, evaluated and in the provider's own spelling. */
export type KubeConnection = {
  readonly [Setting in keyof typeof CONNECTION_VARIABLES]?: string | boolean | null;
} & {
  readonly config_paths?: readonly string[] | null;
  readonly exec?: ExecPlugin | readonly ExecPlugin[] | null;
};
