// Rewrites evenkeel.schema.json, docs/reference.md and evenkeel.api.txt from the source. Build first.
const { writeFileSync } = require('node:fs');
const { jsonSchema } = require('../dist/application/schema');
const { apiReport } = require('./api-report');
const { compile } = require('./compiler');
const { withDescriptions } = require('./descriptions');
const { referenceOf } = require('./reference');

const program = compile();
const schema = withDescriptions(jsonSchema(), program);
writeFileSync('evenkeel.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
writeFileSync('docs/reference.md', referenceOf(schema));
writeFileSync('evenkeel.api.txt', apiReport(program));
