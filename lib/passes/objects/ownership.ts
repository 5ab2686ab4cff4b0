// Who owns each field of a manifest: the code, whoever last ran kubectl, or a controller.
import { LEAVE_FIELDS_ANNOTATION } from '../../contracts/settings';
import type { KubeObject } from '../../kubernetes/kube-object';
import { extendList, lifecycleOf } from '../../terraform/graph';
import { blocksOf } from '../../util/json';
import { markComputed } from '../meta-arguments';
import type { Module } from '../module';

/** Controllers write into these, and forcing would undo their work. */
const FILLED_KINDS = /^(APIService|(Mutating|Validating)WebhookConfiguration)$/;
const CERTIFICATE_KEYS = ['ca.crt', 'tls.crt', 'tls.key'];

/** Lets the next release go through after a hotfix by kubectl, and leaves to a controller what it fills in. */
export function settleOwnership(module: Module): void {
  for (const object of module.objects()) {
    const { body, kind } = object;
    if (kind === 'Secret' && !object.isManifest) leaveEmptyCertificate(object);
    if (!object.isManifest) continue;
    const annotations = module.annotationsOf(object);
    const asked = annotations[LEAVE_FIELDS_ANNOTATION]?.split(/[\s,]+/).filter(Boolean) ?? [];
    // The provider sends such a field as the cluster has it, until the code changes it.
    for (const path of [...caBundlesIn(object), ...asked]) markComputed(body, path);
    if (!FILLED_KINDS.test(kind)) body.field_manager = { force_conflicts: true, ...blocksOf(body.field_manager)[0] };
  }
}

function caBundlesIn({ kind, fields, spec }: KubeObject): string[] {
  if (!FILLED_KINDS.test(kind)) return [];
  const inWebhooks = fields
    .all('webhooks')
    .flatMap((webhook, index) =>
      webhook.at('clientConfig')?.has('caBundle') ? [`webhooks[${index}].clientConfig.caBundle`] : [],
    );
  return [...inWebhooks, ...(spec?.has('caBundle') ? ['spec.caBundle'] : [])];
}

function leaveEmptyCertificate({ body }: KubeObject): void {
  const empty = CERTIFICATE_KEYS.filter((key) => blocksOf(body.binary_data)[0]?.[key] === '');
  if (empty.length > 0)
    extendList(
      lifecycleOf(body),
      'ignore_changes',
      empty.map((key) => `binary_data["${key}"]`),
    );
}
