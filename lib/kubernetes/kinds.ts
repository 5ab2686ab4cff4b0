const CLUSTER_SCOPED = new Set(
  `APIService CSIDriver CSINode CertificateSigningRequest ClusterRole ClusterRoleBinding ClusterTrustBundle
  ComponentStatus CustomResourceDefinition DeviceClass FlowSchema IPAddress IngressClass MutatingAdmissionPolicy
  MutatingAdmissionPolicyBinding MutatingWebhookConfiguration Namespace Node PersistentVolume PodSecurityPolicy
  PriorityClass PriorityLevelConfiguration ResourceSlice RuntimeClass ServiceCIDR StorageClass
  ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeAttachment
  VolumeAttributesClass`.split(/\s+/),
);

/** Well-known custom kinds that have no namespace, and whose names do not say so. */
const CUSTOM_CLUSTER_SCOPED =
  /^(Cluster[A-Z]\w*|GatewayClass|NodePool|EC2NodeClass|VolumeSnapshotClass|IngressClassParams)$/;

const BUILT_IN_GROUP =
  /^(|apps|autoscaling|batch|extensions|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function isBuiltIn(apiVersion: string): boolean {
  return BUILT_IN_GROUP.test(groupOf(apiVersion));
}

/** Exact for built-in kinds, and a guess for the others. */
export function isClusterScoped(apiVersion: string, kind: string): boolean {
  return isBuiltIn(apiVersion) ? CLUSTER_SCOPED.has(kind) : CUSTOM_CLUSTER_SCOPED.test(kind);
}
