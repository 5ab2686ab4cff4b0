import { includes } from '../../contracts/settings';
import type { ConfigKind, ConfigRead } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { dependsOn } from '../../terraform/graph';
import { aliasOf, providerBlock } from '../../terraform/providers';
import { equal } from '../../terraform/resolve';
import { literalText, toHcl } from '../../terraform/template';
import { digestOf } from '../config/digest';
import type { HelmRelease } from './release';

const KINDS: readonly ConfigKind[] = ['ConfigMap', 'Secret'];

/**
 * Expressions for lists of `HashedConfig`: the stack's ConfigMaps and Secrets that the chart's pods may read.
 * Only rendering tells which they do read, so the post-renderer gets a hash of each key and picks.
 */
export function hashedNeighbours(release: HelmRelease): string[] {
  const { module, body, address } = release;
  const candidates = KINDS.flatMap((kind) => module.objects(kind))
    .filter((source) => isBeside(release, source) && isChosen(release, source))
    .sort((a, b) => (a.address < b.address ? -1 : 1));
  const sources = candidates.filter((source) => !dependsOn(module.configuration, source.address, address));

  for (const circular of candidates.filter((source) => !sources.includes(source))) {
    const message = `Release ${module.show(body.name)} will not restart for ${module.title(circular)}, which itself depends on it.`;
    module.note('info', address, message);
  }
  const namespace = module.show(release.namespace);
  const declared =
    namespace === 'default' || module.objects('Namespace').some(({ name }) => module.show(name) === namespace);
  if (sources[0] && String(body.create_namespace) === 'true' && !declared) {
    release.warn(
      `creates its namespace, but comes after ${module.title(sources[0])}, which needs it. Declare the namespace in the stack, or a first install will fail.`,
    );
  }
  return sources.map((source) => hashed(release, source));
}

function isBeside({ module, namespace, provider }: HelmRelease, source: KubeObject): boolean {
  const alias = aliasOf(provider);
  // Two providers are taken to share a cluster unless the release's alias has a Kubernetes provider of its own.
  const paired = providerBlock(module.configuration, 'kubernetes', alias);
  if (paired && alias !== aliasOf(source.body.provider)) return false;
  return equal(module.resolve(source.namespace), module.resolve(namespace)) !== false;
}

function isChosen({ module, settings }: HelmRelease, source: KubeObject): boolean {
  const { restartOn = 'all', alsoRestartOn = [] } = settings;
  const name = literalText(module.resolve(source.name));
  if (name === undefined) return restartOn !== 'none' || alsoRestartOn.length > 0;
  return includes(restartOn, `${source.kind}/${name}`) || alsoRestartOn.includes(`${source.kind}/${name}`);
}

function hashed({ module, namespace }: HelmRelease, source: KubeObject): string {
  const kind = source.kind as ConfigKind;
  const digest = (keys: string[]) => {
    const read: ConfigRead = { kind, name: source.name, keys, as: 'files', loops: [] };
    return digestOf(module, source, 'source_', [read]);
  };
  const byKey = (typed: string, api: string) => {
    const map = source.isManifest ? `try(source_.manifest.${api}, {})` : `source_.${typed}`;
    return `{for name_ in keys(merge({}, ${map})) : name_ => ${digest(['${name_}'])}}`;
  };
  const [name, space] = [source.reference('name', 'source_'), source.reference('namespace', 'source_')];
  const fields = [
    `kind = "${kind}"`,
    `metadata = {name = ${name}, namespace = ${space}}`,
    `data = ${byKey('data', kind === 'Secret' ? 'stringData' : 'data')}`,
    `binaryData = ${byKey('binary_data', kind === 'Secret' ? 'data' : 'binaryData')}`,
    ...(kind === 'Secret' ? [`revision = ${digest([])}`] : []),
  ];
  return `[for source_ in ${source.instances} : {${fields.join(', ')}} if ${space} == ${toHcl(namespace)}]`;
}
