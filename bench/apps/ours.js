// usage: node ours.js COUNT. That many workloads, each with a Config and a Service, and all passes on.
const { App } = require('cdktf');
const { Config, RolloutStack, Workload } = require('../../dist');

const app = new App();
const stack = new RolloutStack(app, 'main');
for (let index = 0; index < Number(process.argv[2]); index++) {
  const name = `web-${index}`;
  const config = new Config(stack, `${name}-config`, { values: { GREETING: `hello ${index}` } });
  new Workload(stack, name, { image: 'example/web:1', port: 8080, replicas: 2, envFrom: [config] });
}
app.synth();
