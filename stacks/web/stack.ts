import { join } from 'node:path';
import { TerraformVariable } from 'cdktf';
import { Config, RolloutStack, Workload } from 'cdktf-evenkeel';
import type { Construct } from 'constructs';

/** A web site. Edit the page or change the image, apply, and its pods roll with no failed request. */
export class WebStack extends RolloutStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);

    const image = new TerraformVariable(this, 'image', { type: 'string', default: 'busybox:1.37' });
    const site = new Config(this, 'site', { files: [join(__dirname, 'index.html')] });

    new Workload(this, 'web', {
      image: image.stringValue,
      command: ['sh', '-c', 'trap exit TERM; httpd -f -p 8080 -h /www & wait'],
      port: 8080,
      replicas: 2,
      mounts: { '/www': site },
      service: { type: 'NodePort' },
    });
  }
}
