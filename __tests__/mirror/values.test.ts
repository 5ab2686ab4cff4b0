import { inSourceOrder } from '../../lib/formats/hcl/bodies';
import { definitionsIn } from '../../lib/formats/hcl/definitions';

const bodyOf = (text): any => definitionsIn('main.tf', text)[0].body;

test.each([
  ['"a\\n\\"b\\" \\\\ \\u00e9 \\U0001F600"', 'a\n"b" \\ é 😀'],
  ['"$${a} %%{b} ${var.c}"', '$${a} %%{b} ${var.c}'],
  ['"a${"$"}{x}"', 'a${"$"}{x}'],
  ['"\\u0024{a}"', '$${a}'],
  ['"n${var.a ? 1 : 2}"', 'n${var.a ? 1 : 2}'],
  ['"a ${~var.b}"', '${"a ${~var.b}"}'],
  ['"%{if var.a}b%{endif}"', '${"%{if var.a}b%{endif}"}'],
  ['80', 80],
  ['9007199254740993', '${9007199254740993}'],
  ['-1', '${-1}'],
  ['[true, null, # why\n "a",\n]', [true, null, 'a']],
  ['[for a in var.b : a]', '${[for a in var.b : a]}'],
  ['{ a = 1, "b.c" : var.d ? 1 : 2\n (var.e) = {} }', { a: 1, 'b.c': '${var.d ? 1 : 2}', '${(var.e)}': {} }],
  ['{ a = 1, a = 2 }', '${{ a = 1, a = 2 }}'],
  ['<<EOT\n a\\n "$${b}"\n EOTX\nEOT', ' a\\n "$${b}"\n EOTX\n'],
  ['<<-EOT\n    a\n\n      ${var.b} c\n  EOT', 'a\n\n  ${var.b} c\n'],
  ['<<-EOT\r\n  a\r\n  EOT\r', 'a\r\n'],
  ['<<-EOT\n  %{if true~}\n  a\n  %{endif}\n  EOT', '${(<<-EOT\n  %{if true~}\n  a\n  %{endif}\n  EOT\n)}'],
])('%j keeps its meaning', (expression, json) => {
  expect(bodyOf(`locals {\n  a = ${expression}\n}`)).toEqual(json);
});

test('meta-arguments lose their braces, and a nested argument of the same name does not', () => {
  const body = bodyOf(`resource "a" "b" {
    provider   = kubernetes.east
    depends_on = [a.c, "a.d"]
    spec { provider = var.provider }
    lifecycle {
      ignore_changes = [metadata[0].annotations["a"]]
      action_trigger {
        events  = [after_create]
        actions = [action.a.b]
      }
    }
    provisioner "local-exec" { when = destroy }
    provisioner "file" { on_failure = continue }
    provisioner "local-exec" { command = "last" }
  }`);
  expect(body).toEqual({
    provider: 'kubernetes.east',
    depends_on: ['a.c', 'a.d'],
    spec: { provider: '${var.provider}' },
    lifecycle: {
      ignore_changes: ['metadata[0].annotations["a"]'],
      action_trigger: { events: ['after_create'], actions: ['action.a.b'] },
    },
    provisioner: [
      { 'local-exec': { when: 'destroy' } },
      { file: { on_failure: 'continue' } },
      { 'local-exec': { command: 'last' } },
    ],
  });
});

test('a plain block after a dynamic one stays after it', () => {
  const generated = (name) => `dynamic "env" {\n for_each = var.${name}\n content { name = env.key }\n}`;
  const body = bodyOf(
    `resource "a" "b" {\n env { name = "1" }\n ${generated('a')}\n env { name = "2" }\n ${generated('b')}\n}`,
  );
  expect(JSON.stringify(inSourceOrder(body))).toBe(
    JSON.stringify({
      env: [{ name: '1' }],
      dynamic: {
        env: [
          { for_each: '${var.a}', content: { name: '${env.key}' } },
          { for_each: [0], iterator: 'evenkeel_once', content: { name: '2' } },
          { for_each: '${var.b}', content: { name: '${env.key}' } },
        ],
      },
    }),
  );
});
