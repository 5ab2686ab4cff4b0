// Deploy it:  export KUBE_CONFIG_PATH=~/.kube/config && evenkeel deploy
// Then edit index.html or the image's tag, and deploy again: the pods roll, and no request fails.
import { App } from 'cdktf';
import { Config,RolloutStack,Workload } from 'cdktf-evenkeel';

const app = new App();
// Each release reads its own copy of the config, so a bad edit cannot hurt the pods that are running.
const stack = new RolloutStack(app, 'web', { rollout: { versionConfig: true } });

const site = new Config(stack, 'site', { files: ['index.html'] });

new Workload(stack, 'web', {
  image: 'nginx:1.28-alpine',
  port: 80,
  replicas: 2,
  mounts: { '/usr/share/nginx/html': site },
});

app.synth();
