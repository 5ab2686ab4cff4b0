// Rewrites evenkeel.schema.json and docs/reference.md from the constructs' own schemas. Build first.
const { writeFileSync } = require('node:fs');
const { jsonSchema } = require('../dist/inputs/application/schema');
const { referenceOf } = require('./reference');

const schema = jsonSchema();
writeFileSync('evenkeel.schema.json', schema);
writeFileSync('docs/reference.md', referenceOf(JSON.parse(schema)));
