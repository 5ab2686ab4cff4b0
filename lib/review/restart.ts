import { originalOf } from '../kubernetes/config-reads';
import type { KubeObject } from '../kubernetes/kube-object';
import { literalText } from '../terraform/template';
import { blocksOf } from '../util/json';
import { editsReadBy, isNextCopy } from './config-edits';
import { type Difference, differences } from './difference';
import type { Change } from './plan';
import { type Context, listed } from './verdict';

export interface Restart {
  readonly certain: boolean;
  readonly because: string;
}

/** Why an update gives a workload new pods, if it does. */
export function restartOf(change: Change, context: Context): Restart | undefined {
  const [before, after] = [context.before.objectOf(change), context.after.objectOf(change)];
  if (change.action !== 'update' || !before || !after) return undefined;
  const found = templateDifferences(change, before, after);
  if (found.length === 0) return undefined;

  const certain = found.filter((difference) => difference.certain);
  const edits = editsReadBy(after, context);
  const reasons = (certain.length > 0 ? certain : found).flatMap(
    ({ path, before: was, after: value, certain: known }) => {
      if (isNextCopy(was, value))
        return edits.length > 0 ? edits.map(({ description }) => description) : ['its config changed'];
      if (was && value && (originalOf(was) === value || originalOf(value) === was))
        return ['its versionConfig changed'];
      const fields = path.filter((step) => !/^\d+$/.test(step));
      const last = fields.at(-1) ?? 'pod template';
      if (fields.includes('annotations') && edits.length > 0 && /checksum|hash|sha|annotations/i.test(last))
        return edits.map(({ description }) => description);
      if (last === 'image' && known) return [`its image changed to ${literalText(value)}`];
      // Only names: a value in a pod's environment may be a secret that nobody marked.
      const name =
        fields[0] === 'metadata'
          ? fields.slice(1).join(' ')
          : (fields[/ontainer/.test(fields[1] ?? '') ? 2 : 1] ?? last);
      return [`its ${name || last} ${known ? 'changed' : 'may change'}`];
    },
  );
  return { certain: certain.length > 0, because: listed([...new Set(reasons)]) };
}

function templateDifferences(change: Change, before: KubeObject, after: KubeObject): Difference[] {
  const templateIn = ({ template, fields }: KubeObject) =>
    template?.json ?? fields.at('spec')?.get('template') ?? fields.get('spec');
  const declared = differences(templateIn(before), templateIn(after));
  if (!after.isManifest) return declared;
  // An imported object also holds the API's defaults, which stay.
  if (!change.before?.manifest) return declared.filter((difference) => difference.after !== undefined);
  if (declared.length > 0) return declared;
  const live = [change.before, change.after].map((values) => blocksOf(blocksOf(values?.object)[0]?.spec)[0]?.template);
  return differences(live[0], live[1]).filter(({ certain }) => certain);
}
