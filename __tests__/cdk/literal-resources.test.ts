// Resources with no token skip cdktf's search for them. That must never show in the output.
import { Lazy, TerraformVariable, Testing, Token } from 'cdktf';
import { RolloutStack } from 'cdktf-evenkeel';
import fc from 'fast-check';
import { PlainResource } from '../../lib/cdk/plain-resource';
import { synthStack } from '../support/stack';

const data = (stack, input) =>
  new PlainResource(stack, 'a', { type: 'terraform_data', name: 'a', attributes: { input } });
const inputOf = (fill) => synthStack(fill).resource.terraform_data.a.input;

test.each([
  ['text', (variable) => `a ${variable.stringValue}`, 'a ${var.v}'],
  ['a number', (variable) => variable.numberValue, '${var.v}'],
  ['a number in text', (variable) => `a ${variable.numberValue}`, 'a ${var.v}'],
  ['a list', (variable) => variable.listValue, '${var.v}'],
  ['a list of numbers', (variable) => Token.asNumberList(variable.value), '${var.v}'],
  ['a map', (variable) => Token.asStringMap(variable.value), '${var.v}'],
  ['a key', (variable) => ({ [variable.stringValue]: 1 }), { '${var.v}': 1 }],
  ['a lazy value', () => Lazy.anyValue({ produce: () => 7 }), 7],
  ['an object that resolves itself', () => ({ resolve: () => 7, creationStack: [] }), 7],
])('a token as %s is resolved', (_, make, resolved) => {
  const input = inputOf((stack) => data(stack, [{ deep: make(new TerraformVariable(stack, 'v', {})) }]));
  expect(input).toEqual([{ deep: resolved }]);
});

test('any value comes out as it does through cdktf', () => {
  const { value } = fc.letrec((inner) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('', 'a', '${b}', '1e5', 0, -1, 1.5, true, null, undefined),
      fc.array(inner('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b.c', 'someKey'), inner('value'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(value, (input) => {
    const searched = synthStack((stack) => (data(stack, input), stack.addOverride('resource.terraform_data', {})));
    expect(synthStack((stack) => data(stack, input)).resource).toEqual(searched.resource);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('overrides reach a literal resource, from it and from its stack', () => {
  expect(inputOf((stack) => data(stack, { a: 1, b: 2 }).addOverride('input.a', 3))).toEqual({ a: 3, b: 2 });
  const fromStack = (stack) => (data(stack, { a: 1, b: 2 }), stack.addOverride('resource.terraform_data.a.input.a', 3));
  expect(inputOf(fromStack)).toEqual({ a: 3, b: 2 });
});

test('outside a synth, a resource gives all of itself', () => {
  let resource;
  synthStack((stack) => (resource = data(stack, 1)));
  expect(resource.toTerraform().resource.terraform_data.a.input).toBe(1);
});

test('a literal resource keeps the blocks that go with it', () => {
  const stack = new RolloutStack(Testing.app(), 'main');
  data(stack, 1).moveFromId('terraform_data.old');
  const { moved } = JSON.parse(Testing.synth(stack));
  expect(moved).toEqual([{ from: 'terraform_data.old', to: 'terraform_data.a' }]);
});
