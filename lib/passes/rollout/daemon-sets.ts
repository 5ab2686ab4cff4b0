import type { Module } from '../module';
import { declaredHashes } from './declared';

/**
 * The API server counts a DaemonSet's templates in an annotation, and `kubernetes_manifest` fails an update in which
 * an annotation changes unasked. It expects that only when the declared ones change too, so this one always does.
 */
export function expectTemplateGeneration(module: Module): void {
  for (const { isManifest, metadata, spec } of module.objects('DaemonSet')) {
    if (isManifest)
      metadata?.merge('annotations', { 'checksum/template': declaredHashes(spec?.get('template')).join('') });
  }
}
