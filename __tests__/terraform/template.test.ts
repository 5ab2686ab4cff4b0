import fc from 'fast-check';
import { addressesIn, withoutText } from '../../lib/terraform/references';
import {
  escapeText,
  joinTemplate,
  literalOf,
  parseTemplate,
  soleExpression,
  toHcl,
} from '../../lib/terraform/template';

const awkward = fc.string({ unit: fc.constantFrom('$', '%', '{', '}', '"', '\\', '\n', '\r', '\uFEFF', 'a', '~') });

test('escaped text reads back as itself', () => {
  fc.assert(
    fc.property(awkward, (text) => literalOf(escapeText(text)) === text),
    { seed: 1, numRuns: 2000 },
  );
});

test('text never swallows the expression after it', () => {
  const property = fc.property(awkward, (source) => {
    const template = joinTemplate([
      { type: 'text', source },
      { type: 'expression', source: 'var.x' },
    ]);
    expect(parseTemplate(template).at(-1)).toEqual({ type: 'expression', source: 'var.x' });
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test.each(['{ a = "}" }', 'f("${g("}")}", "\\"}")', 'f(<<-END\n  } "\n  END\n)', 'f(a, # not the end }\n b)'])(
  'an expression ends at its own brace: %j',
  (code) => {
    expect(soleExpression(`\${${code}}`)).toBe(code);
  },
);

test('JSON becomes the HCL expression with the same value', () => {
  expect(toHcl({ a: ['x"\n$${y}', '${var.a}', 'p-${var.b}', 1, null] })).toBe(
    '{"a" = ["x\\"\\u000a$${y}", (var.a), "p-${var.b}", 1, null]}',
  );
});

test('only code holds references', () => {
  const code = 'f("a.b $${c.d} ${e.f}", data.g.h.i)';
  expect(withoutText(code)).toHaveLength(code.length);
  expect(addressesIn(code)).toEqual(['e.f', 'data.g.h']);
});
