import { Construct } from 'constructs';
import { rollAfter } from '../../cdk/after';
import { intend } from '../../cdk/declarations';
import { jsonText } from '../../cdk/json-text';
import { late } from '../../cdk/late';
import { metaProps, nameOrId } from '../../cdk/object-props';
import { PlainResource } from '../../cdk/plain-resource';
import { placeOf, projectPath } from '../../cdk/project';
import { parseProps } from '../../cdk/props';
import { RolloutStack } from '../../cdk/rollout-stack';
import { terraformName } from '../../cdk/terraform-name';
import { plainJson, userJson, userText } from '../../cdk/text';
import { KEEP_SELECTORS_SETTING, RECOVER_SETTING, ROLLOUT_SETTING, writeSelectors } from '../../contracts/helm';
import { toAnnotations } from '../../contracts/settings';
import { interpolate, quote, toHcl } from '../../terraform/template';
import { throwIfAny } from '../../util/errors';
import type { Json, JsonObject } from '../../util/json';
import { locateChart, locatePostRenderer, readValues } from './chart-files';
import { chartProps, type ChartProps, type ParsedChart, RELEASE_NAME } from './chart-props';
import { surveyChart } from './chart-survey';
import { implyHelmProvider } from './helm-provider';

export { chartProps };

const allProps = chartProps.extend(metaProps);
/** The Helm program's own default. The provider's is to keep every revision for ever. */
const MAX_HISTORY = 10;
const UNHELD_PODS = 'Old pods with no drain hook may lose requests in a StatefulSet or DaemonSet, or with gates off.';
/** The attributes that props write. */
const PROP_FOR: Readonly<Record<string, string>> = {
  atomic: 'atomic',
  chart: 'chart',
  create_namespace: 'createNamespace',
  name: 'name',
  namespace: 'namespace',
  postrender: 'postRenderer',
  repository: 'repository',
  set: 'values',
  set_sensitive: 'sensitiveValues',
  timeout: 'timeoutSeconds',
  upgrade_install: 'adopt',
  values: 'values',
  version: 'version',
};

/** A Helm release. Its workloads get checksums, rollout defaults and a gate, with no change to the chart. */
export class Chart extends Construct {
  readonly name: string;
  readonly namespace: string;
  readonly release: PlainResource;

  constructor(scope: Construct, id: string, props: ChartProps) {
    super(scope, id);
    const { provider, dependsOn, ...own } = parseProps(this, allProps, props);
    const taken = Object.keys(own.release).filter((key) => Object.hasOwn(PROP_FOR, key));
    throwIfAny(
      taken.map((key) => ({ where: this.node.path, message: `release.${key}: use the prop ${PROP_FOR[key]}.` })),
    );
    const stack = RolloutStack.around(this);
    this.name = nameOrId(this, own.name, RELEASE_NAME);
    this.namespace = own.namespace ?? stack.namespace;
    implyHelmProvider(stack);
    if (own.adopt && (own.rollout.restartOn !== 'none' || own.rollout.skipDefaults !== 'all')) {
      const message = `Adopting release ${id} rolls its pods once. ${UNHELD_PODS} Take adopt out once that is done.`;
      stack.addNote({ level: 'warning', where: placeOf(this), message });
    }

    const attributes = {
      ...(userJson({ name: this.name, namespace: this.namespace, ...locateChart(this, own) }) as JsonObject),
      create_namespace: own.createNamespace,
      upgrade_install: own.adopt,
      atomic: own.atomic,
      cleanup_on_fail: own.atomic,
      timeout: own.timeoutSeconds,
      max_history: MAX_HISTORY,
      values: [...own.valuesFiles.map((file) => plainJson(readValues(this, file))), userJson(own.values)].map(jsonText),
      set: settingsOf(own),
      set_sensitive: sensitiveValuesOf(own),
      postrender: userJson(locatePostRenderer(this, own)),
      ...(userJson(own.release) as JsonObject),
    };
    const name = terraformName(this);
    this.release = new PlainResource(this, 'release', { type: 'helm_release', name, attributes, provider, dependsOn });
    rollAfter(this, this.release, own.after);
    if (!own.repository) intend(this.release, () => surveyChart(projectPath(this, own.chart)));
  }
}

/** A release has no annotations, so the pass takes its settings from here and leaves Helm none of them. */
function settingsOf({ rollout, keepSelectors }: ParsedChart): Json {
  const kept = keepSelectors && { [KEEP_SELECTORS_SETTING]: writeSelectors(keepSelectors) };
  const settings = { [ROLLOUT_SETTING]: 'true', [RECOVER_SETTING]: 'true', ...toAnnotations(rollout), ...kept };
  return Object.entries(settings).map(([name, value]) => ({ name, value: userText(value) }));
}

/** The provider parses these as `--set-string` does, where a comma or a brace is syntax. */
function sensitiveValuesOf({ sensitiveValues }: ParsedChart): Json {
  const escape = (text: string) =>
    interpolate(`replace(${toHcl(text)}, ${quote(String.raw`/[\\,{]/`)}, ${quote(String.raw`\$0`)})`);
  const entries = Object.entries(sensitiveValues).map(([path, value]) => ({
    name: userText(path),
    type: 'string',
    value: late(userText(value), escape),
  }));
  return entries.length > 0 ? entries : undefined;
}
