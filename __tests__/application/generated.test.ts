import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchema } from '../../lib/application/schema';
import { referenceOf } from '../../scripts/reference';
import { ROOT } from '../support/cli';

test('the JSON Schema and the reference are current. To rewrite them: npm run generate', () => {
  const schema = JSON.parse(jsonSchema());
  expect(JSON.parse(readFileSync(join(ROOT, 'evenkeel.schema.json'), 'utf8'))).toEqual(schema);
  expect(readFileSync(join(ROOT, 'docs/reference.md'), 'utf8')).toBe(referenceOf(schema));
});
