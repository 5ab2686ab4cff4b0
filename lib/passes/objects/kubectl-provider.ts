import { aliasOf } from '../../terraform/providers';
import { interpolate } from '../../terraform/template';
import { blocksOf, type JsonObject } from '../../util/json';
import type { Module } from '../module';

export const KUBECTL_MANIFEST = 'kubectl_manifest';
export const KUBECTL_SOURCE = 'alekc/kubectl';

/** About a minute in all, for a webhook whose certificate is still on its way. */
const APPLY_RETRIES = 6;
const OTHER_CLUSTER =
  "The kubectl provider, which applies definitions, has reached another cluster than the Kubernetes provider. It prefers KUBECONFIG and ~/.kube/config. Set KUBE_CONFIG to the same file, or name the file in the stack's kubernetes.configPath.";

/** Declares the kubectl provider for the cluster of a resource. Gives its name, and the check to wait for. */
export function useKubectl(module: Module, body: JsonObject): { provider: string; check: string } {
  const { configuration } = module;
  // With an alias, Terraform never falls back to a provider with no settings, and so to whatever cluster that finds.
  const alias = ['evenkeel', aliasOf(body.provider)].filter(Boolean).join('_');
  const [provider, check] = [`kubectl.${alias}`, `terraform_data.${alias}_same_cluster`];
  if (module.resource(check)) return { provider, check };

  const terraform = (configuration.terraform ??= {}) as JsonObject;
  const required = (terraform.required_providers ??= {}) as JsonObject;
  required.kubectl ??= { source: KUBECTL_SOURCE, version: '>= 2.1.3, < 3.0.0' };
  const source = String(blocksOf(required.kubectl)[0]?.source);
  if (!source.endsWith(KUBECTL_SOURCE))
    module.refuse(
      'kubectl',
      `definitions need the provider ${KUBECTL_SOURCE}, and this stack has ${source} under that name. Use that one, or give the definitions a stack of their own.`,
    );

  const [connection = {}] = blocksOf(module.connection(body));
  const providers = (configuration.provider ??= {}) as JsonObject;
  providers.kubectl = [
    ...blocksOf(providers.kubectl),
    {
      alias,
      apply_retry_count: APPLY_RETRIES,
      // Unless it is told not to, this provider reads ~/.kube/config.
      ...((connection.config_paths ?? connection.host) && { config_path: '' }),
      ...connection,
    },
  ];
  addCheck(module, alias, body);
  return { provider, check };
}

/** The two providers read different variables, so each says which cluster it sees: by its default namespace's uid. */
function addCheck(module: Module, alias: string, { provider }: JsonObject): void {
  const name = `${alias}_same_cluster`;
  const ours = module.addData('kubernetes_namespace_v1', name, { metadata: { name: 'default' }, provider });
  // This applies no field, and so changes nothing even in the wrong cluster.
  const theirs = module.add(KUBECTL_MANIFEST, name, {
    provider: `kubectl.${alias}`,
    yaml_body: JSON.stringify({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'default' } }),
    server_side_apply: true,
    field_manager: 'evenkeel-check',
    apply_only: true,
  });
  const same = `${theirs}.live_uid == ${ours}.metadata[0].uid`;
  module.add('terraform_data', name, {
    // Before a destroy a failed precondition is only a warning, whereas this expression is an error.
    input: interpolate(`tobool(${same} ? "true" : "the providers reach different clusters")`),
    lifecycle: { precondition: [{ condition: interpolate(same), error_message: OTHER_CLUSTER }] },
  });
}
