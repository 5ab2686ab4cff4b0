import { runPasses } from '../../lib/passes';
import { configurationOf, object } from '../support/objects';

/** The fields of a custom object that a plan does not print, when its definition is applied with it. */
function hiddenFields(spec) {
  const configuration = configurationOf('manifest', [
    object('CustomResourceDefinition', 'kettles', {
      apiVersion: 'apiextensions.k8s.io/v1',
      spec: { group: 'lab.test', names: { kind: 'Kettle', plural: 'kettles' } },
    }),
    object('Kettle', 'one', { apiVersion: 'lab.test/v1', spec }),
  ]);
  configuration.variable = { token: { sensitive: true }, colour: {} };
  configuration.resource.random_password = { kettle: { length: 20 } };
  const intents = new Map([['kubernetes_manifest.kettle_one', { fromFile: true }]]);
  const { resource }: any = runPasses(configuration, { intents }).configuration;
  return resource.kubectl_manifest.kettle_one.sensitive_fields;
}

test.each([
  ['plain text and a plain variable', { size: 'small', colour: '${var.colour}' }, undefined],
  ['a sensitive variable', { colour: '${var.colour}', login: { token: '${var.token}' } }, ['spec.login.token']],
  ['a computed value', { size: 'small', password: '${random_password.kettle.result}' }, ['spec.password']],
  ['a secret in a list', { users: [{ name: 'ann', token: '${var.token}' }] }, ['spec.users']],
  ['a secret under a key with a dot', { files: { 'app.conf': 'token=${var.token}' } }, ['spec.files']],
])('a plan hides what may be secret in a custom object with %s', (_, spec, hidden) => {
  expect(hiddenFields(spec)).toEqual(hidden);
});
