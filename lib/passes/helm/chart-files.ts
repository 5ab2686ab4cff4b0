import { NOT_THE_CHART } from '../../contracts/helm';
import { literalText, quote, toHcl } from '../../terraform/template';
import { mayBeOn, type HelmRelease } from './release';

/** What `dependency_update` writes between plan and apply. */
const DOWNLOADED = String.raw`^(Chart\.lock|requirements\.lock|(tmp)?charts/[^/]*\.tgz)$`;

/**
 * The expression for a hash of a local chart, of which the provider compares only the version.
 * It is undefined for a chart that is surely remote, and constant for one that turns out to be.
 */
export function chartFilesHash({ module, body }: HelmRelease): string | undefined {
  const [chart, repository] = [module.show(body.chart), module.show(body.repository ?? '')];
  const isUrl = (text: string) => /^[a-z][a-z0-9+]*:\/\//.test(text);
  if (isUrl(chart) || isUrl(repository)) return undefined;

  const named = toHcl(body.chart);
  const path =
    literalText(body.repository ?? '') === '' ? named : `join("/", compact([${toHcl(body.repository)}, ${named}]))`;
  const skipped = NOT_THE_CHART.source + (mayBeOn(body.dependency_update) ? `|${DOWNLOADED}` : '');
  const folder = `{for file_ in fileset(${path}, "**") : file_ => filesha256(join("/", [${path}, file_])) if !can(regex(${quote(skipped)}, file_))}`;
  return `try(filesha256(${path}), sha256(jsonencode(${folder})), "none")`;
}
