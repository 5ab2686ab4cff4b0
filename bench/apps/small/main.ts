// A small app as cdktf's own template would run it: the baseline for a cold synth.
import { DeploymentV1 } from '@cdktf/provider-kubernetes/lib/deployment-v1';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { ServiceV1 } from '@cdktf/provider-kubernetes/lib/service-v1';
import { App, TerraformStack } from 'cdktf';

const app = new App();
const stack = new TerraformStack(app, 'web');
const labels = { app: 'web' };
new KubernetesProvider(stack, 'kubernetes');
new DeploymentV1(stack, 'web', {
  metadata: { name: 'web' },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { container: [{ name: 'web', image: 'nginx:1.28-alpine' }] } },
  },
});
new ServiceV1(stack, 'service', { metadata: { name: 'web' }, spec: { selector: labels, port: [{ port: 80 }] } });
app.synth();
