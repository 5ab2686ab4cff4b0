import { resolve } from '../../lib/terraform/resolve';

test.each([
  ['${tostring(local.a)}-${tostring(var.b)}', 'x-${var.b}'],
  ['${tostring(var.a) == tostring(var.b)}', '${tostring(var.a) == tostring(var.b)}'],
  ['${tostring(lower(")"))}', '${lower(")")}'],
  ['${var.list.0.1.name}', '${var.list[0][1].name}'],
  ['${format("v1.2.%d", var.a * 1.5)}', '${format("v1.2.%d", var.a * 1.5)}'],
  ['${var.a * 1.5}', '${var.a * 1.5}'],
])('%s resolves to %s', (written, resolved) => {
  expect(resolve({ locals: { a: 'x' } }, written)).toBe(resolved);
});
