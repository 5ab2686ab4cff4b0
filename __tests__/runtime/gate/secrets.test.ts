import { withoutSecrets } from '../../../lib/util/redact';

test.each([
  ['line by line', ['{\r\n  key-line\r\n}'], '{ key-line }', '{ [secret] }'],
  ['whole where one starts another', ['pass', 'pass-longer'], 'pass-longer pass', '[secret] [secret]'],
  ['whole where two overlap', ['abcdef', 'defghi'], 'bad abcdefghi', 'bad [secret]'],
  ['unless they are very short', ['on', ''], 'no connection', 'no connection'],
])('secrets are hidden %s', (_, values, text, shown) => {
  expect(withoutSecrets(text, values)).toBe(shown);
});
