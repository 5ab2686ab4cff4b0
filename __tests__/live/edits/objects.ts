// These tests need an API server and its controllers, but no pod has to run.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from '../../lab/app';
import { kubectl, kubectlJson, startControlPlane } from '../../lab/control-plane';
import { LAB_DIR, until, write } from '../../lab/process';

/** An app with a namespace of its own, whose gates are skipped. The first caller starts the control plane. */
export async function setUp(name, { create = true } = {}) {
  const ready = join(LAB_DIR, 'api-only', 'ready');
  if (mkdirSync(join(LAB_DIR, 'api-only'), { recursive: true })) write(ready, String(await startControlPlane()));
  await until('the control plane', () => existsSync(ready), 180);
  if (create) await kubectl(['create', 'namespace', name]);
  return {
    ...app(name, { EVENKEEL_SKIP_GATES: 'all' }),
    kubectl: (...args) => kubectl(['-n', name, ...args]),
    get: (...args) => kubectlJson(['-n', name, 'get', ...args]),
  };
}

export const object = (apiVersion, kind, name, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });

export const deployment = ({ name = 'web', replicas = 2, spec = {}, pod = {}, ...container }: any = {}) =>
  object('apps/v1', 'Deployment', name, {
    spec: {
      replicas,
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name } },
        spec: { containers: [{ name: 'main', image: 'lab.test/web:1', ...container }], ...pod },
      },
      ...spec,
    },
  });

export const service = (spec = {}) =>
  object('v1', 'Service', 'web', { spec: { selector: { app: 'web' }, ports: [{ port: 80 }], ...spec } });

const schema = {
  openAPIV3Schema: {
    type: 'object',
    properties: { spec: { type: 'object', properties: { size: { type: 'integer' } } } },
  },
};

export const definition = (kind) =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${kind.toLowerCase()}s.lab.test`, {
    spec: {
      group: 'lab.test',
      scope: 'Namespaced',
      names: { plural: `${kind.toLowerCase()}s`, kind },
      versions: ['v1beta1', 'v1'].map((name) => ({ name, served: true, storage: name === 'v1', schema })),
    },
  });
