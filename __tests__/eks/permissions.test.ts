import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const root = join(__dirname, '..', '..');
const PREFIXES = {
  'auto-scaling': 'autoscaling',
  'elastic-load-balancing': 'elasticloadbalancing',
  'elastic-load-balancing-v2': 'elasticloadbalancing',
};

/** The IAM action of each SDK command that is left in a program once its unused code is shaken out. */
function actionsOf(entry) {
  const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm', write: false } as const;
  const [{ text }] = buildSync({ ...options, entryPoints: [join(root, 'lib', entry)] }).outputFiles;
  const imports = [...text.matchAll(/^import ([^;]+) from "@aws-sdk\/client-([\w-]+)"/gm)];
  const uses = text.matchAll(/(?:(\w+)\.)?\b((\w+)Command\d*|paginate([A-Za-z]+)\d*)\(/g);
  const actions = Array.from(uses).flatMap(([, namespace, name, command, paged]) => {
    const [, , client] = imports.find(([, bindings]) => bindings.split(/\W+/).includes(namespace ?? name)) ?? [];
    return client ? `${PREFIXES[client] ?? client}:${command ?? paged}` : [];
  });
  return [...new Set(actions)];
}

/** The actions in the manual's table that are ticked in a column. */
function documented(column) {
  const [, section] = readFileSync(join(root, 'docs/eks.md'), 'utf8').split(/^## Permissions\n/m);
  const [table] = /(^\|.*\n)+/m.exec(section);
  const [head, , ...rows] = table.split('\n').map((row) => row.split('|').map((cell) => cell.trim()));
  return rows.flatMap((row) => (row[head.indexOf(column)] ? row[1].match(/[a-z0-9]+:\w+/g) : []));
}

test.each([
  ['`pin`', 'pins/resolvers/eks.ts'],
  ['`status`', 'status/eks-cluster.ts'],
  ['Preflight', 'steps/eks-preflight.ts'],
  ['Cutover', 'steps/eks-cutover.ts'],
  ['Token', 'steps/eks-token.ts'],
])('the manual gives exactly the actions that %s uses', (column, entry) => {
  // AWS answers this one for anybody.
  const needed = actionsOf(entry).filter((action) => action !== 'sts:GetCallerIdentity');
  expect(documented(column).sort()).toEqual(needed.sort());
});
