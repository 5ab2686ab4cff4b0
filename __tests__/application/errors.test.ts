import { errorsOf, shop } from './project';

test('unknown keys at any depth get their line and a suggestion, all at once', () => {
  const errors = errorsOf(
    shop(`
    Configs: {}
    workloads:
      web:
        image: web
        replica: 2
        service:
          node_port: 30080
        mounts:
          /data: { claim: data, readonly: true }`),
  );
  expect(errors.sort()).toEqual([
    'evenkeel.yaml:10: workloads.web.service: unknown key "node_port". Did you mean "nodePort"?',
    'evenkeel.yaml:12: workloads.web.mounts["/data"]: unknown key "readonly". Did you mean "readOnly"?',
    'evenkeel.yaml:4: unknown key "Configs". Did you mean "configs"?',
    'evenkeel.yaml:8: workloads.web: unknown key "replica". Did you mean "replicas"?',
  ]);
});

test.each([
  ['', 'evenkeel.yaml: is empty. It needs `version: 1` and `stacks`.'],
  ['- a', 'evenkeel.yaml:1: is not a map. It needs `version: 1` and `stacks`.'],
  ['stacks: { a: {} }', 'evenkeel.yaml:1: version: is missing. It must be 1.'],
  ['version: 2\nstacks: { a: {} }', 'evenkeel.yaml:1: version: must be 1.'],
  ['version: "1"\nstacks: { a: {} }', 'evenkeel.yaml:1: version: must be 1, with no quotes.'],
  ['version: 1\nstacks: {}', 'evenkeel.yaml:2: stacks: Add a stack.'],
  [
    'version: 1\nstacks:\n  ../a: {}',
    'evenkeel.yaml:3: stacks["../a"]: A stack\'s name holds letters, digits, _ and -.',
  ],
  [
    'version: 1\nstacks: { a: {} }\n---\nstacks: {}',
    'evenkeel.yaml:4: starts a second YAML document. Keep all in one.',
  ],
])('%j is refused', (text, error) => {
  expect(errorsOf(text)).toEqual([error]);
});

test.each([
  ['port: 80', '5: workloads.web.image: is missing. It must be text.'],
  ['image:', '6: workloads.web.image: has no value. It must be text.'],
  ['image: 1.5', '6: workloads.web.image: must be text. Put it in quotes.'],
  ['image: a\n        port: "80"', '7: workloads.web.port: must be a number, but YAML reads it as text.'],
  ['image: a\n        spread: no', '7: workloads.web.spread: must be true or false, but YAML reads it as text.'],
  [
    'image: a\n        service: { type: nodeport }',
    '7: workloads.web.service.type: must be "ClusterIP" or "NodePort" or "LoadBalancer".',
  ],
  ['image: a\n        mounts: { /a: [b] }', '7: workloads.web.mounts["/a"]: must be text or a map.'],
  ['image: a\n        readinessPath: /up', '7: workloads.web.readinessPath: set port, for the probe to ask.'],
])('a workload with %j is refused at its line', (props, error) => {
  expect(errorsOf(shop(`    workloads:\n      web:\n        ${props}`))).toEqual([`evenkeel.yaml:${error}`]);
});

test("a construct's errors have their line, and one failure is not reported twice", () => {
  const file = (config) =>
    shop(`    configs:\n      ${config}\n    workloads:\n      web: { image: a, envFrom: [site] }`);
  expect(errorsOf(file('sites: {}'))).toEqual([
    expect.stringMatching(/^evenkeel\.yaml:7: workloads\.web: .*Did you mean "sites"\?$/),
  ]);
  expect(errorsOf(file('My_Site: {}'))).toEqual([
    expect.stringMatching(/^evenkeel\.yaml:5: configs\.My_Site: "My_Site" is not a valid name/),
  ]);
  expect(errorsOf(file('site: { files: [gone.txt] }'))).toEqual([
    expect.stringMatching(/^evenkeel\.yaml:5: .*gone\.txt.* does not exist/),
  ]);
});

test("a pass's errors have their line", () => {
  const errors = errorsOf(shop('    workloads:\n      web: { image: a, annotations: { evenkeel/gate: maybe } }'));
  expect(errors).toEqual([expect.stringMatching(/^evenkeel\.yaml:5: evenkeel\/gate is "maybe"/)]);
});

test('no message quotes a value', () => {
  const errors = errorsOf(shop('    secrets:\n      db: { values: { PASSWORD: [hunter2] }, type: { a: hunter2 } }'));
  expect(errors).toHaveLength(2);
  expect(errors.join()).not.toContain('hunter2');
});

test.each([
  [
    'workloads: { web: { image: "${var.tga}" } }',
    'workloads.web.image: there is no variable "tga". Choose from: tag. For plain text, write $${var.tga}.',
  ],
  [
    'workloads: { web: { image: a, spread: "${var.tag}" } }',
    'workloads.web.spread: must be known at synth, so it cannot be a variable.',
  ],
  [
    'backend: { s3: { key: "${var.tag}" } }',
    'backend: Terraform allows no variable here. Leave that setting out, and give it with -backend-config.',
  ],
  ['after: [shop]', 'after[0]: shop itself comes after shop.'],
  ['after: [shops]', 'after[0]: there is no stack "shops". Did you mean "shop"?'],
])('%s is refused', (line, error) => {
  expect(errorsOf(shop(`    variables: { tag: {} }\n    ${line}`))).toEqual([`evenkeel.yaml:5: ${error}`]);
});

test.each(['012345', '1.10', '1.0', '12e3', '+49', '0x1F'])('%s, which would lose its spelling, is refused', (pin) => {
  expect(errorsOf(shop(`\n    secrets: { db: { values: { PIN: ${pin} } } }`))).toEqual([
    expect.stringMatching(/^evenkeel.yaml:4: has a number that would lose its spelling/),
  ]);
});
