// Rewrites evenkeel.schema.json from the constructs' own schemas. Build first.
const { writeFileSync } = require('node:fs');
const { jsonSchema } = require('../dist/inputs/application/schema');

writeFileSync('evenkeel.schema.json', jsonSchema());
