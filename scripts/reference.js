// docs/reference.md, from the JSON Schema of evenkeel.yaml, which has the comments of the props interfaces.
const { formsOf, stackOf } = require('./descriptions');

const INTRODUCTION = `# Reference

Each key of a stack in [\`evenkeel.yaml\`](application-file.md) is a construct, and its props have the same names in
TypeScript. \`evenkeel COMMAND --help\` describes each command. \`npm run generate\` writes this page.
`;

const TYPES = { array: 'list', object: 'map', string: 'text' };

function typeOf(node) {
  const names = formsOf(node)
    .filter(({ pattern }) => !pattern?.includes('var'))
    .flatMap(
      (form) =>
        (form.enum ?? ('const' in form ? [form.const] : undefined))?.map((value) => `\`${value}\``) ??
        TYPES[form.type] ??
        form.type ??
        [],
    );
  return [...new Set(names)].join(', ') || 'any';
}

/** A row for each prop below a node. Props that an earlier table has shown in full are not opened again. */
function rowsOf(node, path, shown) {
  return formsOf(node).flatMap((form) => [
    ...rowsOf(form.items, `${path}[]`, shown),
    ...rowsOf(form.additionalProperties, path && `${path}.*`, shown),
    ...Object.entries(form.properties ?? {}).flatMap(([name, prop]) => {
      const full = path ? `${path}.${name}` : name;
      const about = [form.required?.includes(name) && 'Required.', prop.description].filter(Boolean).join(' ');
      const shape = JSON.stringify(formsOf(prop).map(({ properties }) => properties));
      const inner = shape.length > 1000 && shown.has(shape) ? [] : rowsOf(prop, full, shown);
      shown.add(shape);
      return [`| \`${full}\` | ${typeOf(prop)} | ${about.replace(/[|<*]/g, '\\$&')} |`, ...inner];
    }),
  ]);
}

function section(title, node, shown) {
  const rows = [...new Set(rowsOf(node, '', shown))];
  const table = rows.length > 0 && ['| Prop | Type | About |', '| --- | --- | --- |', ...rows].join('\n');
  return [`## ${title}`, node.description, table].filter(Boolean).join('\n\n');
}

exports.referenceOf = (schema) => {
  const stack = stackOf(schema);
  const shown = new Set();
  const sections = Object.entries(stack.properties).map(([key, node]) => section(`\`${key}\``, node, shown));
  return `${[INTRODUCTION.trim(), ...sections].join('\n\n')}\n`;
};
