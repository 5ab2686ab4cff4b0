// The software that evenkeel installs on EKS besides EKS's own add-ons. The lock file pins each among its `addons`.

/** `version` is the one that evenkeel's values and IAM policies were written for. */
export const EKS_CHARTS = {
  karpenter: { repository: 'oci://public.ecr.aws/karpenter', version: '1.14.1' },
  'aws-load-balancer-controller': { repository: 'https://aws.github.io/eks-charts', version: '3.5.0' },
  'aws-node-termination-handler': { repository: 'oci://public.ecr.aws/aws-ec2/helm', version: '0.27.6' },
  'nvidia-device-plugin': { repository: 'https://nvidia.github.io/k8s-device-plugin', version: '0.18.2' },
} as const;

export type EksChart = keyof typeof EKS_CHARTS;

/** A chart's key in the lock file. No EKS add-on has a slash in its name. */
export const chartPin = (name: string): string => `chart/${name}`;

export const AUTOSCALER_PIN = 'image/cluster-autoscaler';

/** The newest patch of cluster-autoscaler that is known for each minor version. */
export const AUTOSCALER_PATCHES: Readonly<Record<string, number>> = { '1.33': 4, '1.34': 3, '1.35': 2, '1.36': 1 };
