import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchema } from '../../lib/application/schema';
import { compile } from '../../scripts/compiler';
import { formsOf, withDescriptions } from '../../scripts/descriptions';
import { referenceOf } from '../../scripts/reference';
import { ROOT } from '../support/cli';

const schema = withDescriptions(jsonSchema(), compile());

test('the JSON Schema and the reference are current. To rewrite them: npm run generate', () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'evenkeel.schema.json'), 'utf8'))).toEqual(schema);
  expect(readFileSync(join(ROOT, 'docs/reference.md'), 'utf8')).toBe(referenceOf(schema));
});

function undescribed(node, path = '') {
  return formsOf(node).flatMap((form) => [
    ...undescribed(form.items, `${path}[]`),
    ...undescribed(form.additionalProperties, `${path}.*`),
    ...Object.entries<any>(form.properties ?? {}).flatMap(([name, prop]) => [
      ...(formsOf(prop).some(({ description }) => description) ? [] : [`${path}.${name}`]),
      ...undescribed(prop, `${path}.${name}`),
    ]),
  ]);
}

test("an editor has a description of every prop. A stack's new key goes in scripts/descriptions.js", () => {
  expect(undescribed(schema)).toEqual([]);
  expect(undescribed(JSON.parse(jsonSchema()))).toContain('.stacks.*.workloads.*.image');
});
