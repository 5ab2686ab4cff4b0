import fc from 'fast-check';
import { definitionsIn, toDocument } from '../../../lib/formats/hcl/definitions';
import { infra } from './infra';

const joined = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
const TEXT = [' ', '  ', 'a', 'é', '#', '//', '}', '$ ', '% ', '$${a}', '%%{a}'];
const CODE = ['${local.word}', '${~ local.word ~}', '${true ? 1 : 2}', '${"}"}', '%{ if true ~} b %{~ endif }'];
const heredoc = fc
  .tuple(
    fc.constantFrom('<<', '<<-'),
    fc.constantFrom('\n', '\r\n'),
    fc.array(joined(...TEXT, ...CODE, '\t', '"', '\\'), { maxLength: 4 }),
    fc.constantFrom('', '  ', '\t'),
  )
  .map(([opening, end, lines, indent]) =>
    [`${opening}EOT`, ...lines.map((line) => indent + line), `${indent}EOT`].join(end),
  );
const { expression } = fc.letrec((inner) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    joined(...TEXT, ...CODE, '\\"', '\\\\', '\\n', '\\u0024{', '${"$"}{').map((text) => `"${text}"`),
    heredoc,
    fc.constantFrom(
      'null',
      'true',
      '0.10',
      '1e3',
      '-2',
      '9007199254740993',
      '1 >= 2 ? "a" : "b"',
      '[for a in [1] : a]',
    ),
    fc.array(inner('expression'), { maxLength: 3 }).map((items) => `[${items.join('\n, # ]\n')}\n]`),
    fc
      .array(
        fc.tuple(
          fc.constantFrom('a =', '"b.c" :', '(local.word) =', '"$${d}" =', '1 =', '"//" =', 'null ='),
          inner('expression'),
        ),
        { maxLength: 3 },
      )
      .map((entries) => `{${entries.map((entry) => `${entry.join(' ')}\n`).join('')}}`),
  ),
}));

test('Terraform gives an expression and its JSON the same value', async () => {
  const expressions = fc.sample(expression, { seed: 1, numRuns: 600 });
  const locals = expressions.map((code, index) => `v${index} = ${code}\n`);
  const values = expressions.map((_code, index) => `jsonencode(local.v${index})`);
  const text = `locals {\nword = "w"\n${locals.join('')}}\noutput "all" { value = [${values}] }`;
  const converted = toDocument(definitionsIn('main.tf', text));

  const [before, after] = await Promise.all(
    [{ 'infra/main.tf': text }, { 'infra/main.tf.json': converted }].map(async (files) => {
      const { planned_values } = await infra(files).original.plan();
      return planned_values.outputs.all.value.map((value, index) => [expressions[index], value]);
    }),
  );
  expect(after).toEqual(before);
});

test.each(['terraform', 'tofu'])('with nothing to convert, %s plans no change on the same state', async (program) => {
  const { original, mirror, synth } = infra(
    {
      'infra/main.tf': `
        variable "names" { type = set(string) }
        module "note" {
          source   = "../modules/note"
          for_each = var.names
          text     = templatefile("\${path.module}/note.tpl", { name = each.key, footer = file("../footer.txt") })
        }
        output "notes" { value = module.note }`,
      'infra/terraform.tfvars': 'names = ["a", "b"]',
      'infra/note.tpl': '${name}\r\n${footer}',
      'footer.txt': 'footer',
      'modules/note/main.tf': `
        variable "text" {}
        resource "terraform_data" "note" { input = [var.text, file("\${path.module}/../header.txt")] }
        output "id" { value = terraform_data.note.id }`,
      'modules/header.txt': 'header',
    },
    { program },
  );
  await original.init();
  await original.apply();
  await synth('infra');
  expect(await mirror.changes()).toEqual([]);
  expect(await mirror.run(['output', '-json'])).toBe(await original.run(['output', '-json']));
  expect(await mirror.changes(['-var=names=["a"]'])).toEqual(['delete module.note["b"].terraform_data.note']);
});
