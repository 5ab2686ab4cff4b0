import type { ScalarTag } from 'yaml';
import type { YamlOptions } from '../yaml-file';

const tag = (name: string, test: RegExp, resolve: (text: string) => unknown): ScalarTag => ({
  tag: `tag:yaml.org,2002:${name}`,
  default: true,
  test,
  resolve,
});

function integer(text: string): number {
  const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=[0-7]+$)/, '0o');
  return (text.startsWith('-') ? -1 : 1) * Number(digits) || 0;
}

/** Plain scalars as kubectl reads them: `yes` is true and `0644` is octal, but dates and `1:30` are text. Of a repeated key, the last counts. */
export const KUBECTL_YAML: YamlOptions = {
  schema: 'failsafe',
  resolveKnownTags: false,
  onRepeatedKey: () => {},
  customTags: [
    tag('null', /^(~|[Nn]ull|NULL)?$/, () => null),
    tag('bool', /^([Yy]|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/, () => true),
    tag('bool', /^([Nn]|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/, () => false),
    tag('int', /^[-+]?(0[xX][\da-fA-F_]+|0[oO][0-7_]+|0[bB][01_]+|\d[\d_]*)$/, integer),
    tag('float', /^[-+]?(\.\d+|\d[\d_]*(\.[\d_]*)?)([eE][-+]?\d{1,2})?$/, (text) => Number(text.replaceAll('_', ''))),
    'binary',
  ],
};
