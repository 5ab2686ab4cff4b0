import { TerraformVariable } from 'cdktf';
import { Workload } from 'cdktf-evenkeel';
import { join } from 'node:path';
import ts from 'typescript';
import { readManifests } from '../../lib/formats/kubernetes/read';
import { evenkeel, ROOT } from '../support/cli';
import { folderWith, synthStack } from '../support/stack';

const podOf = (props) =>
  synthStack((stack) => new Workload(stack, 'web', { image: 'web:1', ...(props.call ? props(stack) : props) })).resource
    .kubernetes_deployment_v1?.web.spec.template.spec;

describe("a Workload's own Kubernetes fields", () => {
  test.each([
    [{ pod: { tolerations: 'spot' } }, 'pod.tolerations: must be a list.'],
    [
      { pod: { tolerashions: [] }, asManifest: true },
      'pod.tolerashions: is not a field of PodSpec. Did you mean "tolerations"?',
    ],
    [{ pod: { hostNetwork: 'yes' } }, 'pod.hostNetwork: must be true or false.'],
    [{ pod: { nodeSelector: ['a'] } }, 'pod.nodeSelector: must be a map.'],
    [
      { container: { imagePullPolicy: 'always' } },
      'container.imagePullPolicy: is not one of Always, IfNotPresent, Never. Did you mean "Always"?',
    ],
    [{ container: { ports: [{ containerPort: 1.5 }] } }, 'container.ports[0].containerPort: must be a whole number.'],
    [
      { container: { resources: { limit: {} } } },
      'container.resources.limit: is not a field of ResourceRequirements. Did you mean "limits"?',
    ],
    [
      { resources: { limits: { memroy: '1Gi' } } },
      'resources.limits.memroy: is not a resource. Did you mean "memory"?',
    ],
    [{ resources: { requests: { cpu: '50 m' } } }, 'resources.requests.cpu: must be a quantity'],
    [{ resources: { requests: { memory: '1GB' } } }, 'resources.requests.memory: must be a quantity'],
  ])('%j is refused', (props, message) => {
    expect(() => podOf(props)).toThrow(`main/web: ${message}`);
  });

  test.each([
    { toleration: { key: 'spot', operator: 'Exists' }, node_selector: { disk: 1 } },
    { securityContext: [{ runAsUser: '1000', runAsNonRoot: 'true' }] },
    { dnsConfig: { option: [{ name: 'ndots', value: 2 }] } },
    { volumes: [{ name: 'a', local: { path: '/a' } }] },
  ])("%j is still taken, as the provider's own spelling", (pod) => {
    expect(() => podOf({ pod })).not.toThrow();
  });

  test('a required node affinity is taken as the API spells it', () => {
    const required = { nodeSelectorTerms: [{ matchExpressions: [{ key: 'a', operator: 'Exists' }] }] };
    const pod = { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } } };
    expect(JSON.stringify(podOf({ pod }))).toContain('"node_selector_term":');
  });

  test('any value may be a token', () => {
    const props = (stack) => {
      const { stringValue, numberValue, listValue, value } = new TerraformVariable(stack, 'v', {});
      return {
        resources: { limits: { cpu: stringValue, 'example.com/gpu': 1, 'hugepages-2Mi': '1e3' } },
        container: { imagePullPolicy: stringValue, args: listValue, stdin: value },
        pod: { terminationGracePeriodSeconds: numberValue, nodeSelector: value },
      };
    };
    expect(podOf(props).node_selector).toBe('${var.v}');
  });
});

describe('a manifest', () => {
  function read(text) {
    const notes = [];
    readManifests([join(folderWith({ 'a.yaml': text }), 'a.yaml')], (note) => notes.push(note));
    return notes.map(({ level, where, message }) => `${level} ${where.split('/').at(-1)} ${message}`);
  }
  const pod = (line) =>
    `apiVersion: v1\nkind: Pod\nmetadata: { name: web }\nspec:\n  containers:\n    - name: web\n      ${line}\n`;

  test.each([
    ['imgae: web', 'containers.0.imgae is not a field of Container. Did you mean "image"?'],
    ['ports: { containerPort: 80 }', 'containers.0.ports must be a list.'],
    ['resources: { limits: { cpu: 50 m } }', 'limits.cpu must be a quantity'],
    ['constructor: { tty: 1 }\n      tty: 1', 'containers.0.tty must be true or false.'],
  ])('with %j is refused at its line', (line, message) => {
    expect(() => read(pod(line))).toThrow(`a.yaml:${6 + line.split('\n').length}: Pod web: ${message}`);
  });

  test.each(['quantumPolicy: Strict', 'imagePullPolicy: OnDemand'])(
    'with %j, which may be new, is only warned of',
    (line) => {
      expect(read(pod(line))).toEqual([expect.stringMatching(/^warning a.yaml:7 .* in Kubernetes 1\.\d+\. Unless/)]);
    },
  );

  test('of a kind that the schema lacks has only its metadata checked', () => {
    const custom = (metadata) =>
      `apiVersion: example.com/v1\nkind: Pod\nmetadata: ${metadata}\nspec: { contaners: 1 }\n`;
    expect(read(custom('{ name: a }'))).toEqual([]);
    expect(() => read(custom('{ name: a, lables: {} }'))).toThrow('Did you mean "labels"?');
  });
});

describe('a TypeScript app', () => {
  const synth = (props) =>
    evenkeel(
      folderWith({
        'cdktf.json': JSON.stringify({ app: 'node -r cdktf-evenkeel/register main.ts' }),
        'main.ts': `import { App } from 'cdktf';
          import { RolloutStack, Workload } from 'cdktf-evenkeel';
          const app: App = new App(), elsewhere = { pod: { tolerations: 'spot' } };
          const stack = new RolloutStack(app, 'main');
          new Workload(stack, 'web', {
            image: 'web:1', args: [':)'],
            ${props}
          });
          const later = { pod: {} };
          app.synth();`,
      }),
      'synth',
    );

  test.each([
    ["resources: {\nlimits: {\nmemroy: '1Gi' } }", 1, 'Error: main.ts:9: main/web: resources.limits.memroy'],
    ['...elsewhere', 1, 'Error: main.ts:5: main/web: pod.tolerations'],
    ["after: ['nothing']", 1, 'Error: main.ts:7: main/web: after'],
    ['asManifest: true,\npod: { quantumPolicy: 1 }', 0, 'warning: main.ts:8: main/web: pod.quantumPolicy'],
  ])('is told the line of %j', (props, status, message) => {
    expect(synth(props)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });

  test('gets completions at any depth, and compiles with any fields', () => {
    const file = join(ROOT, 'lib/editing.ts');
    const text = `import type { WorkloadProps } from './constructs/kubernetes/workload-props';
      declare const loose: Record<string, unknown>;
      export const any: WorkloadProps = { image: 'a', container: loose, pod: { tolerations: 'spot', newer: 1 } };
      if (any.pod) any.pod.tolerations = any.pod.newer;
      export const typed: WorkloadProps = { image: 'a', pod: { tolerations: [{ /*1*/ }] }, container: { /*2*/ } };`;
    const readFile = (name) => (name === file ? text : ts.sys.readFile(name));
    const editor = ts.createLanguageService({
      ...ts.sys,
      useCaseSensitiveFileNames: () => true,
      readFile,
      getCompilationSettings: () => ({ strict: true, module: ts.ModuleKind.Node16, types: [] }),
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => [file],
      getScriptVersion: () => '1',
      getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(readFile(name) ?? ''),
    });
    const offered = (mark) =>
      editor.getCompletionsAtPosition(file, text.indexOf(mark), {}).entries.map(({ name }) => name);
    expect(editor.getSemanticDiagnostics(file).map(({ messageText }) => messageText)).toEqual([]);
    expect(offered('/*1*/')).toEqual(['effect', 'key', 'operator', 'tolerationSeconds', 'value']);
    expect(offered('/*2*/')).toContain('livenessProbe');
  });
});
