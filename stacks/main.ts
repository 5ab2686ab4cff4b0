// Every example, in one app.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'cdktf';
import { loadApplication } from 'cdktf-evenkeel';
import { WebStack } from './web/stack';

const app = new App();
for (const folder of readdirSync(__dirname).sort()) {
  const file = join(__dirname, folder, 'evenkeel.yaml');
  if (existsSync(file)) loadApplication(app, file);
}
new WebStack(app, 'web');
app.synth();
