import { Config, Secret } from 'cdktf-evenkeel';
import { synthStack } from '../support/stack';

const config = (props, files = {}) =>
  synthStack((stack) => new Config(stack, 'site', props), { files }).resource.kubernetes_config_map_v1.site;

test('text stays text, and what Terraform would change goes as bytes', () => {
  const files = {
    'conf/run.sh': '\uFEFFecho ${A} %{b}\r\n',
    'conf/logo.png': Buffer.from([0x89, 0]),
    'conf/nfd': 'e\u0301',
    'conf/.DS_Store': 'x',
  };
  const { data, binary_data } = config({ folders: ['conf'], values: { 'My.Key': 1 } }, files);
  expect(data).toEqual({ 'run.sh': '${""}\uFEFFecho $${A} %%{b}\r\n', 'My.Key': '1' });
  expect(binary_data).toEqual({ 'logo.png': 'iQA=', nfd: 'ZcyB' });
});

test('an env file as people save it reads like a clean one', () => {
  const text = '\uFEFF# note\r\n\r\nexport A=1 # why\r\n B = "two\\n#" \r\nC=\'a\r\n$b\'\r\nD=x#y=z\r\nE=\r\n';
  expect(config({ envFiles: ['.env'] }, { '.env': text }).data).toEqual({
    A: '1',
    B: 'two\n#',
    C: 'a\n$b',
    D: 'x#y=z',
    E: '',
  });
});

test.each([
  ['A=1\nhunter2\n', /\.env:2: is not KEY=value/],
  ['A="hunter2\nB=1\n', /\.env:1: the quote .* is never closed/],
  ['A="a"hunter2\n', /\.env:1: .*after its closing quote/],
  ['A=hunter2\nA=2\n', /\.env:2: the key A also comes from .*\.env:1/],
  [Buffer.from('\uFEFFA=hunter2', 'utf16le'), /not UTF-8/],
])('a bad env file is refused, with its place and without its values (%#)', (text, message) => {
  const attempt = () => config({ envFiles: ['.env'] }, { '.env': text });
  expect(attempt).toThrow(message);
  expect(attempt).not.toThrow('hunter2');
});

test.each([
  [{ files: ['absent', 'gone'] }, /absent: does not exist.\n.*gone: does not exist/],
  [{ values: { 'a/b': '1' } }, /"a\/b" is not a valid key/],
  [{ values: { big: 'x'.repeat(1024 * 1024 + 1) } }, /Kubernetes allows 1048576/],
  [{ folders: ['nested'] }, /nested\/deep: is a folder inside a folder/],
])('bad data is refused (%#)', (props, message) => {
  expect(() => config(props, { 'nested/deep/file': '' })).toThrow(message);
});

test('Secrets share one sensitive variable, whose name keeps its case', () => {
  const { variable, resource } = synthStack((stack) => {
    new Secret(stack, 'a', { variables: ['DB_PASSWORD'] });
    new Secret(stack, 'b', { variables: { password: 'DB_PASSWORD' } });
  });
  expect(variable).toEqual({ DB_PASSWORD: { sensitive: true, type: 'string' } });
  expect(resource.kubernetes_secret_v1.b.binary_data).toEqual({ password: '${base64encode((var.DB_PASSWORD))}' });
});
