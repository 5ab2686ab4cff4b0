// Reads an API server's OpenAPI v2 document on standard input, and keeps the names and types of what users write.
const { execFileSync } = require('node:child_process');
const { readFileSync, writeFileSync } = require('node:fs');

const FOLDER = 'lib/kubernetes/schema';
/** The server writes these, or they hold a schema of the user's own. */
const UNCHECKED = /Status$|\.(ManagedFieldsEntry|JSONSchemaProps)$/;
const SCALARS = { Quantity: 'number | string', IntOrString: 'number | string', integer: 'number', any: 'unknown' };

const { info, definitions, paths } = JSON.parse(readFileSync(0, 'utf8'));
const version = /\d+\.\d+/.exec(info.version)[0];
const credit = `From the OpenAPI document of Kubernetes ${version}, copyright The Kubernetes Authors, Apache License 2.0.`;
const types = {};

/** The notation is that of lib/kubernetes/schema/index.ts. */
function typeOf({ $ref, type, items, additionalProperties, enum: values }) {
  if ($ref) return define($ref.replace('#/definitions/', ''));
  if (items) return `${typeOf(items)}[]`;
  if (additionalProperties) return `${typeOf(additionalProperties)}{}`;
  if (values) return `(${values.filter(Boolean).join('|')})`;
  return type === 'object' ? 'any' : type;
}

function define(id) {
  const [group, apiVersion, last] = id.split('.').slice(-3);
  if (last === 'Quantity' || last === 'IntOrString') return last;
  if (UNCHECKED.test(id)) return 'any';
  const { properties } = definitions[id];
  if (!properties) return typeOf(definitions[id]);
  const name = group === 'core' || group === 'meta' ? last : `${group}.${apiVersion}.${last}`;
  if (types[name]) return name;
  types[name] = {};
  for (const [field, schema] of Object.entries(properties)) types[name][field] = typeOf(schema);
  return name;
}

const kinds = {};
for (const { patch } of Object.values(paths)) {
  const { group, version, kind } = patch?.['x-kubernetes-group-version-kind'] ?? {};
  if (kind && !/^Scale$|ProxyOptions$/.test(kind))
    kinds[`${group && `${group}/`}${version} ${kind}`] = typeOf(patch.responses[200].schema);
}

/** The TypeScript interfaces of a type and of all that it holds. */
function interfaces(root) {
  const reached = new Set([root]);
  const written = (type) => {
    if (type.endsWith('[]')) return `(${written(type.slice(0, -2))})[]`;
    if (type.endsWith('{}')) return `Record<string, ${written(type.slice(0, -2))}>`;
    if (type.startsWith('(')) return type.replace(/[^(|)]+/g, "'$&'");
    if (types[type]) reached.add(type);
    return SCALARS[type] ?? type;
  };
  const texts = [];
  for (const name of reached) {
    const fields = Object.entries(types[name]).map(([field, type]) => `${field}?: ${written(type)};`);
    texts.push(`export interface ${name} {\n${fields.join('\n')}\n}`);
  }
  return texts;
}

const open = (name, base) =>
  `/** \`${base}\`, with room for fields that are newer than Kubernetes ${version}. */
export interface ${name} extends ${base} {\n[field: string]: unknown;\n}`;

writeFileSync(`${FOLDER}/schema.json`, JSON.stringify({ credit, version, kinds, types }));
writeFileSync(
  `${FOLDER}/pod-types.ts`,
  [
    `// scripts/kubernetes-schema.sh writes this file.\n// ${credit}`,
    open('PodFields', 'PodSpec'),
    open('ContainerFields', 'Container'),
    ...interfaces('PodSpec'),
  ].join('\n\n'),
);
execFileSync('node_modules/.bin/prettier', ['--write', `${FOLDER}/schema.json`, `${FOLDER}/pod-types.ts`]);
