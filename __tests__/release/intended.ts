// Every way in which today's output is meant to differ from the release's. For example:
//
//   {
//     path: '*/*/cdk.tf.json/resource/terraform_data/gate_*/input/goal/paused',
//     change: 'added',
//     reason: 'The gate now reports a paused Deployment. A new input reruns no step and restarts no pod.',
//   },
//
// `path` and `change` (added, removed or changed) are as the failing test prints them. In a path, `*` stands for any
// text with no slash, and `**` for any text. The reason should say what a user who upgrades will see in the plan.
const added = (reason, ...paths) => paths.map((path) => ({ path: `**/${path}`, change: 'added', reason }));

const removed = (reason, ...paths) => paths.map((path) => ({ path: `**/${path}`, change: 'removed', reason }));

const JOBS =
  'A Job is now run by a step, from a template in a suspended CronJob. The plan adds those and forgets the Job, which stays and is not run again.';

export const INTENDED = [
  ...Object.entries({
    changed: [
      'locals/*_program',
      'linode_instance/*/metadata/0/user_data',
      'linode_instance/*/lifecycle/precondition/condition',
    ],
    removed: ['locals/*_unit'],
    added: ['locals/*_downloads', 'linode_instance/*/placement_group'],
  }).flatMap(([change, paths]) =>
    paths.map((path) => ({
      path: `**/${path}`,
      change,
      reason:
        'A new Linode machine boots from pinned binaries. Machines ignore changes and keep their keys, so the plan shows nothing.',
    })),
  ),
  ...added(
    'The plan adds an empty placement group, for the next control-plane machines.',
    'resource/linode_placement_group',
  ),
  ...added("The plan reads the Linode region's capabilities.", 'linode/cdk.tf.json/data'),
  { path: 'linode/main/cdk.tf.json/data', change: 'added', reason: "The plan reads the Linode region's capabilities." },
  ...added(
    "Calico's hook can no longer block a destroy. The plan updates its release with the same manifests, and reruns a step.",
    ...['disable_webhooks', 'wait'].map((key) => `helm_release/*_calico/${key}`),
    ...['input/goal/calico', 'triggers_replace/2'].map((key) => `terraform_data/*_workers/${key}`),
  ),
  ...added(
    "A Chart's release is recovered if the provider drops it. The plan adds a step that checks whose the name is.",
    'terraform_data/claim_helm_release_*',
    'steps/release-claim.cjs',
    'helm_release/*/lifecycle',
  ),
  {
    path: '**/helm_release/*/upgrade_install',
    change: 'changed',
    reason: 'This is how a release is recovered. Changes to it are ignored, so the plan shows nothing.',
  },
  {
    path: 'typescript/fleets/cdk.tf.json/data',
    change: 'added',
    reason:
      'A stack with remote state checks for Node. `terraform init` adds a provider, and the plan shows no change.',
  },
  ...added(
    "EKS's preflight checks add-ons, the key, the zones and the nodes that a pool joins. The plan may run both steps again.",
    ...['addons', 'encryptionKey', 'initialSizes', 'groups/*/traits'].map(
      (field) => `terraform_data/*/input/goal/${field}`,
    ),
    ...['encryptionKey', 'groups/*/traits'].map((field) => `terraform_data/*/triggers_replace/${field}`),
    'terraform_data/*_preflight/lifecycle/precondition/*',
  ),
  ...added(
    'Every EKS cluster declares the step that removes a Karpenter pool. With no such pool, it shows in no plan.',
    'terraform_data/*_karpenter_removal',
    'steps/eks-karpenter-remove.cjs',
  ),
  ...added(
    'An add-on that has values gets a tag, so that a plan shows their removal. A tag restarts nothing.',
    'aws_eks_addon/*/tags/evenkeel/values',
  ),
  ...added(
    'Every step that others wait for is now confirmed. The plan adds each confirmation, which runs its step once more.',
    ...['gate', 'hold', 'claim', 'retire', 'survey', 'adopt'].flatMap((step) => [
      `terraform_data/${step}_*_done`,
      `terraform_data/${step}_*/provisioner/0/local-exec/environment/EVENKEEL_RUN`,
    ]),
  ),
  ...added(
    'A resource or an output waits for more than it did. That changes only the order of an apply, and shows in no plan.',
    'resource/*/*/depends_on',
    'resource/*/*/depends_on/*',
    'output/*/depends_on',
  ),
  ...added(
    'Config that is renamed or removed now goes after its readers have rolled. The plan adds one resource, which runs nothing.',
    'terraform_data/evenkeel_removals',
    ...['config_map', 'secret'].map((type) => `kubernetes_${type}*/*/lifecycle`),
    ...['configmap_*', 'manifest', 'secret'].map((name) => `kubernetes_manifest/${name}/lifecycle`),
  ),
  ...added(JOBS, 'kubernetes_manifest/job_*_template', 'terraform_data/run_*', 'steps/job.cjs', 'removed/*.job_*'),
  ...removed(JOBS, 'kubernetes_manifest/job_*', '*.job_store_migrate', 'running_manifest_job_*', 'adopt_*/**/Job.*'),
  ...added(
    "New steps keep a workload's replica count under a new autoscaler, and hold a Service's new selector until its pods are ready. The plan adds them, and they change nothing.",
    ...['count_*', 'backend_*'].map((name) => `terraform_data/${name}`),
    ...['keep-count', 'backend'].map((name) => `steps/${name}.cjs`),
  ),
  ...added(
    'A pod with no probe must stay up for 10 s. The plan updates its workload in place, outside the pod template.',
    'spec/min_ready_seconds',
    'spec/0/min_ready_seconds',
    'spec/minReadySeconds',
  ),
  ...added(
    "A release now goes through after a hotfix, and a Service's type can change. The plan updates each manifest in place, with the values that it already has.",
    'kubernetes_manifest/*/field_manager',
    ...['computed_fields', 'manifest/spec/ports/*/nodePort'].map((path) => `service_*/${path}`),
    ...['allocateLoadBalancerNodePorts', 'externalTrafficPolicy'].map((field) => `service_*/manifest/spec/${field}`),
  ),
  ...added(
    'A binding is replaced when its role changes. The plan adds a record of the role, which replaces nothing.',
    'rolebinding_*/lifecycle',
    'terraform_data/evenkeel_fixed_*',
  ),
  ...added(
    'Each plan renders a local chart for review. The plan adds the record of that, and leaves the release alone.',
    'charts/cdk.tf.json/data',
    'data/helm_template',
    'terraform_data/evenkeel_preview_*',
  ),
  ...added(
    'A custom object that once waited for its definition is forgotten, and not deleted. No state of the release has one.',
    'removed/kubectl_manifest.*',
  ),
  ...['gate_*', '*_check'].map((step) => ({
    path: `**/terraform_data/${step}/provisioner/0/local-exec/environment/EVENKEEL_SECRETS`,
    change: 'changed',
    reason: 'A gate and a health check are told what they need to undo a release. A provisioner shows in no plan.',
  })),
  {
    path: '**/terraform_data/*_check_done/provisioner/0/local-exec/environment/EVENKEEL_SECRETS',
    change: 'changed',
    reason: 'A confirmation is told what its step is. A provisioner shows in no plan.',
  },
  ...added(
    "A gate lists its workload's health checks, which now run whenever it does. The plan updates the gate in place.",
    'terraform_data/gate_*/input/goal/checks',
    'terraform_data/*_check/lifecycle',
  ),
  ...added(
    'The apply now waits until old pods have stopped. The plan adds that step, which changes nothing.',
    'terraform_data/old_pods_*',
    'steps/old-pods.cjs',
  ),
  ...added("A handover's last resource is now its confirmation, so the state moves.", 'moved', 'moved/*'),
  {
    path: '**/terraform_data/*_done/depends_on',
    change: 'removed',
    reason: 'A confirmation refers to its step, which waits for all of these. The plan shows nothing.',
  },
  {
    path: '**/terraform_data/retired_*',
    change: 'removed',
    reason: "A handover's last resource is now its confirmation, so the state moves.",
  },
];
