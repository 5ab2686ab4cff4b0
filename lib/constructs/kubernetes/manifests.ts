import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { intend } from '../../cdk/declarations';
import { metaProps } from '../../cdk/object-props';
import { PlainResource } from '../../cdk/plain-resource';
import { projectPath } from '../../cdk/project';
import { parseProps } from '../../cdk/props';
import { RolloutStack } from '../../cdk/rollout-stack';
import { userText } from '../../cdk/text';
import type { Manifest } from '../../formats/kubernetes/manifest';
import type * as Reader from '../../formats/kubernetes/read';
import { Fields } from '../../kubernetes/fields';
import { groupOf, isBuiltIn, isClusterScoped } from '../../kubernetes/kinds';
import { identifier } from '../../terraform/identifier';
import { mapAll, type Note, refuse } from '../../util/errors';
import { groupBy } from '../../util/group';
import { blocksOf, canonicalJson } from '../../util/json';
import { attributesOf, resourceTypeOf } from './manifest-resource';
import { manifestsProps, type ManifestsProps } from './manifests-props';

/** Existing Kubernetes YAML. Addresses come from kind, namespace and name, so objects can move between files. */
export class Manifests extends Construct {
  /** One for each object. */
  readonly resources: readonly PlainResource[];

  constructor(scope: Construct, id: string, props: ManifestsProps) {
    super(scope, id);
    const stack = RolloutStack.around(this);
    const { provider, dependsOn, ...own } = parseProps(this, manifestsProps.extend(metaProps), props);
    const fallback = own.namespace ?? stack.namespace;
    const note = (given: Note) => stack.addNote(given);

    const { readManifests } = require('../../formats/kubernetes/read') as typeof Reader;
    const manifests = readManifests(
      own.paths.map((path) => projectPath(this, path)),
      note,
    );
    const definitions = groupBy(manifests, ({ kind, object }) => {
      const spec = new Fields(object, 'api').at('spec');
      return kind === 'CustomResourceDefinition'
        ? [`${spec?.literal('group')}/${spec?.at('names')?.literal('kind')}`]
        : [];
    });
    for (const manifest of manifests) {
      const [definition] = definitions.get(`${groupOf(manifest.apiVersion)}/${manifest.kind}`) ?? [];
      place(manifest, definition, own.clusterScopedKinds, fallback);
      warnAhead(manifest, definition, note);
    }

    const nameOf = (manifest: Manifest) => resourceName(manifest, provider?.alias);
    this.resources = mapAll(withoutRepeats(manifests, nameOf), (manifest) => {
      const { namespace } = manifest.metadata;
      const resource = new PlainResource(this, nameOf(manifest), {
        type: resourceTypeOf(manifest),
        name: nameOf(manifest),
        attributes: attributesOf(manifest, typeof namespace === 'string' ? userText(namespace) : undefined, note),
        origin: manifest.where(),
        provider,
        dependsOn,
      });
      if (own.adopt) intend(resource, () => ({ adopt: true }));
      return resource;
    });
  }
}

/** The provider wants a namespace on exactly the objects that have one. */
function place(
  manifest: Manifest,
  definition: Manifest | undefined,
  clusterKinds: readonly string[],
  fallback: string,
): void {
  const { apiVersion, kind, metadata } = manifest;
  const guessed = isClusterScoped(apiVersion, kind) && (isBuiltIn(apiVersion) || !metadata.namespace);
  const clusterScoped = definition
    ? blocksOf(definition.object.spec)[0]?.scope === 'Cluster'
    : guessed || clusterKinds.includes(kind);
  if (clusterScoped) delete metadata.namespace;
  else metadata.namespace ??= fallback;
}

function warnAhead(
  { apiVersion, kind, name, where }: Manifest,
  definition: Manifest | undefined,
  note: (note: Note) => void,
): void {
  const warn = (message: string) => note({ level: 'warning', where: where(), message: `${kind} ${name} ${message}` });
  if (/^(extensions|apps)\/v1beta/.test(apiVersion)) warn(`uses ${apiVersion}, which no supported Kubernetes serves.`);
  if (definition) {
    const target = `kubernetes_manifest.${resourceName(definition)}`;
    warn(`cannot be planned until its definition is installed. On a new cluster, first apply with -target=${target}.`);
  }
}

function resourceName({ apiVersion, kind, name, metadata: { namespace } }: Manifest, alias?: string): string {
  const shown = typeof namespace === 'string' && namespace !== 'default' && !Token.isUnresolved(namespace);
  const group = isBuiltIn(apiVersion) ? '' : groupOf(apiVersion);
  return identifier([kind.toLowerCase(), group, alias, shown && namespace, name].filter(Boolean).join('_'));
}

function withoutRepeats(manifests: readonly Manifest[], nameOf: (manifest: Manifest) => string): Manifest[] {
  return mapAll(groupBy(manifests, (manifest) => [nameOf(manifest)]).values(), ([first, ...others]) => {
    const other = others.find(({ object }) => canonicalJson(object) !== canonicalJson(first?.object));
    if (other)
      refuse(
        other.where(),
        `${other.kind} ${other.name} is also defined, differently, at ${first?.where()}. Keep one.`,
      );
    return first ?? [];
  }).flat();
}
