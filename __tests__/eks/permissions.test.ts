import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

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

/** The actions in the rows of the manual's table that name a user. Each cell gives a service, then its actions. */
function documented(user) {
  const [, section] = readFileSync(join(root, 'docs/eks-existing.md'), 'utf8').split(/^## Permissions\n/m);
  const [table] = /(^\|.*\n)+/m.exec(section);
  const rows = table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').map((cell) => cell.trim()));
  return rows
    .filter(([, users]) => users === 'all' || users.split(', ').includes(user))

    .flatMap(([, , actions]) => {
      const [service, ...names] = actions.match(/\w+/g);
      return names.map((name) => `${service}:${name}`);
    });
}

test.each([
  ['`pin`', 'pins/resolvers/eks.ts'],
  ['`status`', 'status/eks-cluster.ts'],
  ['preflight', 'steps/eks-preflight.ts'],
  ['raise', 'steps/eks-control-plane.ts'],
  ['cutover', 'steps/eks-cutover.ts'],
  ['`eksConnection`', 'steps/eks-token.ts'],
])('the manual gives exactly the actions that %s uses', (column, entry) => {
  // AWS answers this one for anybody.
  const needed = actionsOf(entry).filter((action) => action !== 'sts:GetCallerIdentity');
  expect(documented(column).sort()).toEqual(needed.sort());
});
