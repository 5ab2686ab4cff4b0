// The project's files that a Chart names. They are copied into the stack's folder, so that it works wherever it is moved.
import { App, Token } from 'cdktf';
import { addCustomSynthesis } from 'cdktf/lib/synthesize/synthesizer';
import { Construct } from 'constructs';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { placeOf, projectPath } from '../../cdk/project';
import { RolloutStack } from '../../cdk/rollout-stack';
import { terraformName } from '../../cdk/terraform-name';
import { NOT_THE_CHART } from '../../contracts/helm';
import { KUBECTL_YAML } from '../../formats/kubernetes/scalars';
import type * as Yaml from '../../formats/yaml-file';
import { refuse } from '../../util/errors';
import { isObject, type JsonObject } from '../../util/json';
import { shownPath } from '../../util/text-file';
import type { ParsedChart } from './chart-props';

/** Loaded on first use, so that a stack with no chart does not pay for the YAML parser. */
const readYaml: typeof Yaml.readYaml = (...given) =>
  (require('../../formats/yaml-file') as typeof Yaml).readYaml(...given);
const isPath = (text: string) => /^(\.{0,2}[/\\]|\.{1,2}$|[A-Za-z]:[/\\])/.test(text);

/** The release's `chart`, `repository` and `version`. */
export function locateChart(owner: Construct, { chart, repository, version, adopt }: ParsedChart): JsonObject {
  const fail = (message: string) => refuse(owner.node.path, message);
  const source = projectPath(owner, chart);
  if (repository && isPath(chart))
    fail('repository: a local chart has none. Leave it out, or give the name of a chart in it.');
  if (repository || Token.isUnresolved(chart) || !(isPath(chart) || existsSync(source))) {
    if (!version && !chart.endsWith('.tgz'))
      warn(
        owner,
        placeOf(owner),
        `The chart of ${owner.node.id} has no version, so any apply may upgrade it. Set version.`,
      );
    return { chart, repository, version };
  }

  if (!existsSync(source)) fail(`chart: ${shownPath(source)} does not exist.`);
  const packed = statSync(source).isFile();
  const own = packed ? undefined : versionIn(source, fail);
  if (own && version && !Token.isUnresolved(version) && own !== version)
    fail(`version: ${chart} is version ${own}. Leave version out.`);
  // To adopt, the provider would otherwise plan the version that is installed.
  if (packed && adopt && !version) fail('adopt: set version too, since the chart is packed.');
  if (!packed) reportBarePods(owner, source);
  return { chart: ship(owner, 'charts', source, packed ? '.tgz' : ''), version: version ?? own };
}

export function locatePostRenderer(owner: Construct, { postRenderer }: ParsedChart): JsonObject | undefined {
  if (!postRenderer) return undefined;
  const { command, args } = postRenderer;
  if (Token.isUnresolved(command) || !/[/\\]/.test(command) || /^([A-Za-z]:)?[/\\]/.test(command))
    return { binary_path: command, args };
  const source = projectPath(owner, command);
  if (!existsSync(source)) refuse(owner.node.path, `postRenderer.command: ${shownPath(source)} does not exist.`);
  return { binary_path: ship(owner, 'post-renderers', source, `-${basename(source)}`), args };
}

/** A values file, read as Helm reads it. */
export function readValues(owner: Construct, file: string): JsonObject {
  const [first, second] = readYaml(projectPath(owner, file), KUBECTL_YAML);
  if (second) refuse(second.where(), 'starts a second YAML document. Give each its own entry in valuesFiles.');
  if (!first) return {};
  return isObject(first.value) ? first.value : refuse(first.where(), 'is not a map of values.');
}

function versionIn(folder: string, fail: (message: string) => never): string {
  const file = join(folder, 'Chart.yaml');
  if (!existsSync(file)) fail(`chart: ${shownPath(folder)} has no Chart.yaml.`);
  const value = readYaml(file, { schema: 'failsafe' })[0]?.value;
  return isObject(value) && typeof value.version === 'string'
    ? value.version
    : refuse(shownPath(file), 'has no version.');
}

/** Only rendering can tell for sure, and the gate reports those. This gives the warning before anything changes. */
function reportBarePods(owner: Construct, folder: string): void {
  const templates = join(folder, 'templates');
  const files = existsSync(templates) ? readdirSync(templates, { recursive: true, encoding: 'utf8' }).sort() : [];
  for (const file of files.filter((name) => /\.ya?ml$/.test(name)).map((name) => join(templates, name))) {
    let line = 1;
    for (const document of readFileSync(file, 'utf8').split(/^(?=---)/m)) {
      const lines = document.split('\n');
      const at = lines.findIndex((text) => /^kind:\s*["']?Pod["']?\s*$/.test(text));
      if (at >= 0 && !document.includes('helm.sh/hook')) {
        warn(
          owner,
          `${shownPath(file)}:${line + at}`,
          'This is a bare pod: it cannot be rolled, and gets no checksum. Make it a Deployment or a Job.',
        );
      }
      line += lines.length - 1;
    }
  }
}

/** Has synth copy a file or folder into the stack's folder, and gives its path from there. */
function ship(owner: Construct, folder: string, source: string, suffix: string): string {
  const path = `./${folder}/${terraformName(owner)}${suffix}`;
  addCustomSynthesis(new Construct(owner, folder), {
    onSynthesize: ({ manifest, outdir }) => {
      const target = join(outdir, manifest.forStack(RolloutStack.around(owner)).workingDirectory, path);
      const output = resolve(App.of(owner).outdir);
      const wanted = (file: string) =>
        resolve(file) !== output && !NOT_THE_CHART.test(relative(source, file).replaceAll('\\', '/'));
      rmSync(target, { recursive: true, force: true });
      // Entry by entry, because the chart's folder may hold the output.
      const entries = statSync(source).isFile() ? [''] : readdirSync(source);
      for (const entry of entries.filter((name) => wanted(join(source, name)))) {
        cpSync(join(source, entry), join(target, entry), { recursive: true, dereference: true, filter: wanted });
      }
    },
  });
  return path;
}

function warn(owner: Construct, where: string, message: string): void {
  RolloutStack.around(owner).addNote({ level: 'warning', where, message });
}
