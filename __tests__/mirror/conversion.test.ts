import { mirrorOf, pod } from './project';

const containerOf = (json) => {
  const only = (blocks) => [blocks].flat()[0];
  return only(only(json.resource.kubernetes_deployment_v1.web.spec.template.spec).container);
};

test('what changes moves to JSON, and the rest of its file stays as written, on the same lines', async () => {
  const variable = 'variable "a" { default = "$${x}" } # kept';
  const text = `${pod()}output "name" { value = kubernetes_pod.web.metadata.0.name }\n${variable}\n`;
  const { json, read, workloads, said } = await mirrorOf({ 'main.tf': text });

  expect(workloads).toMatchObject([{ kind: 'Deployment', name: 'web', convertedFrom: 'Pod' }]);
  expect(json().output.name.value).toBe('${kubernetes_deployment_v1.web.metadata.0.name}');
  expect(json().removed).toEqual([{ from: 'kubernetes_pod.web', lifecycle: { destroy: false } }]);
  expect(read('main.tf')).not.toContain('metadata');
  expect(read('main.tf').split('\n').indexOf(variable)).toBe(text.split('\n').indexOf(variable));
  expect(said).toMatch(/main.tf:1: Pod web becomes a Deployment/);
});

test("another provider's resource with blocks stays HCL, since JSON cannot write a list argument as blocks", async () => {
  const group = `resource "aws_security_group" "a" {
  description = <<-EOT
    kept
  EOT
  ingress { from_port = 80 }
  dynamic "ingress" {
    for_each = var.ports
    content { description = "for \${kubernetes_pod.web.id}" }
  }
  ingress { description = kubernetes_pod.web.id }
  provisioner "local-exec" { command = kubernetes_pod.web.id }
  lifecycle { replace_triggered_by = [kubernetes_pod.web.id] }
}
`;
  const table = 'resource "aws_route_table" "b" {\n depends_on = [kubernetes_pod.web]\n route {}\n}';
  const { json, read } = await mirrorOf({ 'main.tf': pod(), 'aws.tf': `${group}locals { a = 1 }\n${table}` });
  expect(Object.keys(json().resource).filter((type) => type.startsWith('aws_'))).toEqual([]);
  expect(read('aws.tf').split('\n').indexOf('locals { a = 1 }')).toBe(13);
  expect(read('aws.tf').replace(/\n+/g, '\n')).toMatchInlineSnapshot(`
   "/* resource aws_security_group a: see the end of this file */
   locals { a = 1 }
   /* resource aws_route_table b: see the end of this file */
   resource "aws_security_group" "a" {
     description = <<-EOT
       kept
     EOT
     ingress {
       from_port = 80
     }
     dynamic "ingress" {
       for_each = var.ports
       content {
         description = "for \${kubernetes_deployment_v1.web.id}"
       }
     }
     ingress {
       description = (kubernetes_deployment_v1.web.id)
     }
     provisioner "local-exec" {
       command = (kubernetes_deployment_v1.web.id)
     }
     lifecycle {
       replace_triggered_by = [kubernetes_deployment_v1.web.id]
     }
     depends_on = [terraform_data.gate_deployment_v1_web_done]
   }
   resource "aws_route_table" "b" {
     depends_on = [kubernetes_deployment_v1.web, terraform_data.gate_deployment_v1_web_done]
     route {
     }
   }
   "
  `);
});

test('maps in the old spelling are read throughout a converted file', async () => {
  const { json, files } = await mirrorOf({
    'main.tf': `${pod().replace('labels = {', 'labels {')}
      resource "kubernetes_service" "web" {
        metadata { name = "web" }
        spec {
          selector { app = "web" }
          port { port = 80 }
        }
      }`,
  });
  expect(json().resource.kubernetes_service.web.spec.selector).toEqual({ app: 'web' });
  expect(json().resource.kubernetes_deployment_v1.web.spec.template.metadata.labels.app).toBe('web');
  expect(files['main.tf']).toBeUndefined();
});

test('a file saved on Windows gives the same JSON', async () => {
  const clean = await mirrorOf({ 'main.tf': pod() });
  const saved = await mirrorOf({
    'main.tf': `\ufeff// café\n/* { */\n${pod()}`.replaceAll('\n', '\r\n'),
    'empty.tf': '',
  });
  expect(saved.read('cdk.tf.json')).toBe(clean.read('cdk.tf.json'));
});

test('an override file is applied before the passes', async () => {
  const { json, files } = await mirrorOf({
    'main.tf': pod(),
    'a_override.tf':
      'resource "kubernetes_pod" "web" {\n spec {\n container {\n name = "web"\n image = "other"\n}\n}\n}',
  });
  expect(containerOf(json()).image).toBe('other');
  expect(json().resource.kubernetes_deployment_v1.web.metadata.name).toBe('web');
  expect(files['a_override.tf']).toBeUndefined();
});

test.each(['main.tf.json', 'cdk.tf.json'])('%s is read too, and keeps its other blocks', async (name) => {
  const web = { metadata: [{ name: 'web' }], spec: [{ container: [{ name: 'web', image: 'a' }] }] };
  const variable = { a: { default: '${x}' } };
  const { json } = await mirrorOf({ [name]: JSON.stringify({ resource: [{ kubernetes_pod: { web } }], variable }) });
  expect(containerOf(json()).image).toBe('a');
  expect(json(name).variable).toEqual(variable);
  expect(json(name).resource?.kubernetes_pod).toBeUndefined();
});

test('an import of a converted pod goes, and others stay', async () => {
  const imports = ['kubernetes_pod.web', 'a.b'].map((to) => `import {\n to = ${to}\n id = "id"\n}\n`);
  const { read } = await mirrorOf({ 'main.tf': pod(), 'imports.tf': imports.join('') });
  expect(read('imports.tf').match(/to = .*/g)).toEqual(['to = a.b']);
});

test.each([
  ['a quoted key in a block', { 'a.tf': 'resource "a" "b" {\n labels {\n "a/b" = 1\n}\n}' }, /a.tf:3: .*labels = \{/],
  ['two broken files', { 'a.tf': 'a = [', 'b.tf': '\n}' }, /a.tf:1: .*\n.*b.tf:2: /],
  ['UTF-16', { 'a.tf': Buffer.from('\ufefflocals {}', 'utf16le') }, /a.tf: .*Save it as UTF-8/],
  ['a file that a comment would swallow', { 'a.tf': '# a\rlocals {}\r' }, /a.tf: .*LF or CRLF/],
  ['broken JSON', { 'a.tf.json': '{\n"a" 1}' }, /a.tf.json:2: This is not valid JSON/],
  [
    'a duplicate',
    { 'a.tf': pod(), 'b.tf': `\n${pod()}` },
    /b.tf:2: kubernetes_pod.web is already defined at \S*a.tf:1/,
  ],
  ['a missing label', { 'a.tf': 'resource "a" {}' }, /a.tf:1: A resource block takes a type and a name/],
  ['a missing module', { 'a.tf': 'module "a" { source = "./b" }' }, /a.tf:1: There is no folder/],
  ['a circle of modules', { 'a.tf': 'module "a" { source = "./" }' }, /a.tf:1: This module calls itself/],
  ['a .tofu file', { 'a.tf': pod(), 'a.tofu': pod() }, /a.tofu: OpenTofu would load this/],
  [
    'a number that JSON would round',
    { 'a.tf': pod(), 'cdk.tf.json': '{"locals":{"a":9007199254740993}}' },
    /cdk.tf.json:1: .*round/,
  ],
])('%s is refused with its place', async (_name, files, message) => {
  await expect(mirrorOf(files)).rejects.toThrow(message);
});
