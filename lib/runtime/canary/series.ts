// Prometheus' text format, and the selectors that pick series from it.
import { SERIES } from '../../contracts/canary';

const SAMPLE = /^([a-zA-Z_:][\w:]*)\s*(?:\{((?:[^"}]|"(?:[^"\\]|\\.)*")*)\})?\s+(\S+)/;
const LABEL = /(\w+)\s*(=~|!~|!=|=)\s*"((?:[^"\\]|\\.)*)"/g;

/** The sum of the series that a selector such as `requests_total{code=~"5.."}` matches, or undefined if none does. */
export function sumOf(page: string, selector: string): number | undefined {
  const [, metric = '', conditions = ''] = SERIES.exec(selector) ?? [];
  const tests = labelsIn(conditions).map(({ name, operator, value }) => {
    const pattern = operator.endsWith('~') ? new RegExp(`^(?:${value})$`) : undefined;
    return (labels: Map<string, string>) => {
      const found = labels.get(name) ?? '';
      return (pattern ? pattern.test(found) : found === value) !== operator.startsWith('!');
    };
  });
  const values = page.split('\n').flatMap((line) => {
    const [, name, labels = '', value] = (line.startsWith(metric) && SAMPLE.exec(line)) || [];
    if (name !== metric) return [];
    const own = new Map(labelsIn(labels).map((label) => [label.name, label.value]));
    return tests.every((test) => test(own)) && Number.isFinite(Number(value)) ? [Number(value)] : [];
  });
  return values.length > 0 ? values.reduce((a, b) => a + b) : undefined;
}

function labelsIn(text: string) {
  return Array.from(text.matchAll(LABEL), ([, name = '', operator = '', value = '']) => ({
    name,
    operator,
    value: value.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
  }));
}
