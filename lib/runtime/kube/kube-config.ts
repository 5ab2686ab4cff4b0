// The one import of the Kubernetes client, an ES module, which the build inlines here.
// It reads kubeconfig files and turns each kind of credential into request options.
import type * as Client from '@kubernetes/client-node' with { 'resolution-mode': 'import' };

export type KubeConfig = Client.KubeConfig;
export type Cluster = Client.Cluster;
export type User = Client.User;
export const { KubeConfig } = require('@kubernetes/client-node/dist/config.js') as typeof Client;
