import { stringify } from 'yaml';
import { webServer } from '../../lab/web-server';

/** A Deployment and its Service as people first write them: no probe, no hook, no strategy. */
export function application(namespace, { image = 'lab.test/web:1', greeting = 'hello', replicas = 2, more = [] } = {}) {
  const metadata = { name: 'web', namespace };
  const labels = { app: 'web' };
  const resources = { requests: { cpu: '100m' } };
  const env = [{ name: 'GREETING', value: greeting }, ...more];
  const containers = [{ name: 'web', image, command: webServer(), env, ports: [{ containerPort: 8080 }], resources }];
  const template = { metadata: { labels }, spec: { containers } };
  const ports = [{ port: 80, targetPort: 8080 }];
  return yaml(
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { replicas, selector: { matchLabels: labels }, template },
    },
    { apiVersion: 'v1', kind: 'Service', metadata, spec: { type: 'NodePort', selector: labels, ports } },
  );
}

export const yaml = (...objects) =>
  objects.map((object) => `---\n${stringify(object, { aliasDuplicateObjects: false })}`).join('');

export async function kubectlApply(space, input) {
  await space.kubectl(['apply', '-f', '-'], { input });
  await space.kubectl(['rollout', 'status', 'deployment/web']);
}

export const uids = async (space, kinds) => (await space.get(kinds)).items.map(({ metadata }) => metadata.uid);
