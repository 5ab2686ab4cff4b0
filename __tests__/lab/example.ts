import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KUBECONFIG } from './control-plane';
import { LAB_TOOLS, run, write } from './process';

export const ROOT = join(__dirname, '..', '..');

/** `cdktf deploy` or `cdktf destroy`, with no question asked and nothing fetched. */
export function cdktf(verb, args, { cwd, env = {} }) {
  const program = join(LAB_TOOLS, 'cdktf/node_modules/.bin/cdktf');
  return run([program, verb, ...args, '--auto-approve', '--skip-provider-lock', '--no-color'], {
    cwd,
    env: { KUBE_CONFIG_PATH: KUBECONFIG, CI: 'true', CDKTF_HOME: cwd, DISABLE_VERSION_CHECK: 'true', ...env },
  });
}

/** Copies an example's folder, with each text in `edits` replaced, and makes it a cdktf project as well. */
export function copyExample(name, folder, edits = {}) {
  cpSync(join(ROOT, 'stacks', name), folder, { recursive: true });
  let text = readFileSync(join(folder, 'evenkeel.yaml'), 'utf8');
  for (const [from, to] of Object.entries<string>(edits)) {
    expect(text).toContain(from);
    text = text.replaceAll(from, () => to);
  }
  write(join(folder, 'evenkeel.yaml'), text);
  write(join(folder, 'cdktf.json'), { language: 'typescript', app: 'node app.js', sendCrashReports: 'false' });
  write(
    join(folder, 'app.js'),
    `const app = new (require('${ROOT}/node_modules/cdktf').App)();
    require('${ROOT}').loadApplication(app, 'evenkeel.yaml');
    app.synth();`,
  );
}
