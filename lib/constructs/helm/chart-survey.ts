import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Intent } from '../../passes/intent';

/** What makes a rendering depend on the cluster, or differ each time. */
const UNREPEATABLE =
  /\.Capabilities\.|\.Release\.(Is|Revision)|^kubeVersion:|\{\{[^}]*\b(lookup|now|rand\w+|uuidv4|gen[A-Z]\w+|htpasswd|bcrypt|shuffle|getHostByName)\b/m;

/** What the text of a local chart tells without rendering it. Of any other chart, nothing is known. */
export function surveyChart(folder: string): Pick<Intent, 'defines' | 'preview'> {
  if (!existsSync(join(folder, 'Chart.yaml'))) return {};
  const names = ['templates', 'crds', 'charts'].flatMap((part) =>
    existsSync(join(folder, part))
      ? readdirSync(join(folder, part), { recursive: true, encoding: 'utf8' }).map((name) => join(part, name))
      : [],
  );
  const texts = ['Chart.yaml', ...names]
    .filter((name) => /\.(ya?ml|tpl|txt)$/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const isWhole =
    !names.some((name) => name.endsWith('.tgz')) &&
    (names.some((name) => name.startsWith('charts')) || !/^dependencies:/m.test(texts[0] ?? ''));
  return {
    defines: texts.flatMap((text) => text.split(/^---/m)).flatMap(definedIn),
    preview: isWhole && !texts.some((text) => UNREPEATABLE.test(text)),
  };
}

function definedIn(document: string): string[] {
  if (!/^kind:\s*["']?CustomResourceDefinition/m.test(document)) return [];
  const [, group] = /\bgroup:\s*["']?([\w.-]+)/.exec(document) ?? [];
  const [, kind] = /\bnames:[^]*?\bkind:\s*["']?(\w+)/.exec(document) ?? [];
  return group && kind ? [`${group}/${kind}`] : [];
}
