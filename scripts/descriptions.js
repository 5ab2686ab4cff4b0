// Copies the comments of the props interfaces into the JSON Schema of evenkeel.yaml, so that they have one home.
const ts = require('typescript');
const { publicExports } = require('./compiler');

/** The interface that documents each key of a stack. Props that only the file has are described in their schema. */
const INTERFACES = {
  blueGreenWorkers: 'BlueGreenWorkersProps',
  charts: 'ChartProps',
  components: 'ComponentProps',
  configs: 'ConfigProps',
  eksClusters: 'EksClusterProps',
  eksConnection: 'EksConnectionProps',
  existingEksClusters: 'ExistingEksClusterProps',
  fleets: 'DockerFleetProps',
  healthChecks: 'HealthCheckProps',
  jobs: 'JobProps',
  karpenterWorkers: 'KarpenterWorkersProps',
  linodeClusters: 'LinodeClusterProps',
  manifests: 'ManifestsProps',
  secrets: 'SecretProps',
  workloads: 'WorkloadProps',
};

/** A node of a JSON Schema, and each alternative that it offers. */
const formsOf = (node) =>
  node && typeof node === 'object' ? [node, ...(node.anyOf ?? node.oneOf ?? []).flatMap(formsOf)] : [];

const membersOf = (type) => (type.isUnion() ? type.types : [type]).filter(({ flags }) => flags & ts.TypeFlags.Object);

/** A prop's comment, on one line. */
const commentOf = (prop, checker) =>
  ts.displayPartsToString(prop.getDocumentationComment(checker)).replace(/\s+/g, ' ');

/** Describes every prop below `node` that has no description yet, from the prop of that name in one of `types`. */
function describe(node, types, checker) {
  const members = types.flatMap(membersOf);
  const elements = members.flatMap((type) => type.getNumberIndexType() ?? type.getStringIndexType() ?? []);
  for (const form of formsOf(node)) {
    // A stack's key holds a list or a map of what its interface describes.
    for (const inner of [form.items, form.additionalProperties])
      describe(inner, elements.length > 0 ? elements : members, checker);
    for (const [name, inner] of Object.entries(form.properties ?? {})) {
      // A text or a list has members of its own, such as `keys`.
      const prop = members
        .map((type) => !checker.isArrayType(type) && type.getProperty(name))
        .find((found) => found && commentOf(found, checker));
      if (!prop) continue;
      const description = commentOf(prop, checker);
      if (description) form.properties[name] = { description, ...inner };
      describe(inner, [checker.getTypeOfSymbol(prop)], checker);
    }
  }
}

const stackOf = (schema) => formsOf(schema.properties.stacks.additionalProperties).find(({ properties }) => properties);

/** The schema whose text is `json`, with the interfaces' comments. */
function withDescriptions(json, program) {
  const checker = program.getTypeChecker();
  const exported = publicExports(program);
  const typeOf = (name) => checker.getDeclaredTypeOfSymbol(exported.find((one) => one.name === name).symbol);
  const schema = JSON.parse(json);
  const stack = stackOf(schema);
  describe(stack, [typeOf('RolloutStackProps')], checker);
  for (const [key, name] of Object.entries(INTERFACES)) describe(stack.properties[key], [typeOf(name)], checker);
  return schema;
}

module.exports = { commentOf, formsOf, stackOf, withDescriptions };
