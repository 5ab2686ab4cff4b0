// Rewrites evenkeel.schema.json, docs/reference.md and evenkeel.api.txt from the source. Build first.
const { writeFileSync } = require('node:fs');
const { jsonSchema } = require('../dist/application/schema');
const { apiReport } = require('./api-report');
const { compile } = require('./compiler');
const { referenceOf } = require('./reference');

const schema = jsonSchema();
writeFileSync('evenkeel.schema.json', schema);
writeFileSync('docs/reference.md', referenceOf(JSON.parse(schema)));
writeFileSync('evenkeel.api.txt', apiReport(compile()));
