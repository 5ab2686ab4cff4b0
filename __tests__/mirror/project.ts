import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { synthesizeHcl } from '../../lib/mirror';

const roots = [];
afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true })));

export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

/** Writes these files, by their paths from a root module in `infra`. */
export function hclProject(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'evenkeel-hcl-')));
  roots.push(root);
  const source = join(root, 'infra');
  for (const [name, content] of Object.entries<any>(files)) {
    mkdirSync(dirname(join(source, name)), { recursive: true });
    writeFileSync(join(source, name), content);
  }
  return {
    root,
    source,
    async synth(folder = join(root, 'out', 'stacks', 'main')) {
      const result = await synthesizeHcl({ source, stackFolder: folder, finalStackFolder: folder });
      const read = (name) => readFileSync(join(folder, name), 'utf8');
      const json = (name = 'cdk.tf.json') => JSON.parse(read(name));
      const said = result.notes.map(({ level, where, message }) => `${level} ${where}: ${message}`).join('\n');
      return { ...result, folder, files: filesIn(folder), read, json, said };
    },
  };
}

export const mirrorOf = (files) => hclProject(files).synth();

export const pod = ({ name = 'web', container = '', meta = '' } = {}) => `resource "kubernetes_pod" "${name}" {
  ${meta}
  metadata {
    name   = "${name}"
    labels = { app = "${name}" }
  }
  spec {
    container {
      name  = "web"
      image = "example/web:1"
      ${container}
    }
  }
}
`;
