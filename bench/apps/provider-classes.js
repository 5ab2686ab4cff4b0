// usage: node provider-classes.js COUNT. The objects of ours.js through the provider's classes, with no passes.
const { ConfigMapV1 } = require('@cdktf/provider-kubernetes/lib/config-map-v1');
const { DeploymentV1 } = require('@cdktf/provider-kubernetes/lib/deployment-v1');
const { KubernetesProvider } = require('@cdktf/provider-kubernetes/lib/provider');
const { ServiceV1 } = require('@cdktf/provider-kubernetes/lib/service-v1');
const { App, TerraformStack } = require('cdktf');

const app = new App();
const stack = new TerraformStack(app, 'main');
new KubernetesProvider(stack, 'kubernetes');
for (let index = 0; index < Number(process.argv[2]); index++) {
  const name = `web-${index}`;
  const labels = { app: name };
  const config = new ConfigMapV1(stack, `${name}-config`, {
    metadata: { name: `${name}-config` },
    data: { GREETING: `hello ${index}` },
  });
  const container = {
    name,
    image: 'example/web:1',
    port: [{ containerPort: 8080 }],
    envFrom: [{ configMapRef: { name: config.metadata.name } }],
  };
  new DeploymentV1(stack, name, {
    metadata: { name, labels },
    spec: {
      replicas: '2',
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { container: [container] } },
    },
  });
  new ServiceV1(stack, `${name}-service`, { metadata: { name }, spec: { selector: labels, port: [{ port: 8080 }] } });
}
app.synth();
