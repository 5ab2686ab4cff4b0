// Every example, in one app.
import { App } from 'cdktf';
import { WebStack } from './web/stack';

const app = new App();
new WebStack(app, 'web');
app.synth();
