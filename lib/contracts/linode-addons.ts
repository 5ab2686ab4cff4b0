/** Each add-on's chart, at the version that `evenkeel pin` takes and that its values are tested against. */
export const CHARTS = {
  calico: { chart: 'tigera-operator', version: 'v3.31.7', repository: 'https://docs.tigera.io/calico/charts' },
  cloudController: {
    chart: 'ccm-linode',
    version: 'v0.9.8',
    repository: 'https://linode.github.io/linode-cloud-controller-manager/',
  },
  csi: {
    chart: 'linode-blockstorage-csi-driver',
    version: 'v1.1.4',
    repository: 'https://linode.github.io/linode-blockstorage-csi-driver/',
  },
  externalDns: {
    chart: 'external-dns',
    version: '1.21.1',
    repository: 'https://kubernetes-sigs.github.io/external-dns/',
  },
  metricsServer: {
    chart: 'metrics-server',
    version: '3.13.1',
    repository: 'https://kubernetes-sigs.github.io/metrics-server/',
  },
  headlamp: { chart: 'headlamp', version: '0.45.0', repository: 'https://kubernetes-sigs.github.io/headlamp/' },
  kured: { chart: 'kured', version: '6.1.0', repository: 'https://kubereboot.github.io/charts' },
} as const;

export type AddonName = keyof typeof CHARTS;
