import { readFileSync } from 'node:fs';
import https from 'node:https';
import { join } from 'node:path';
import { API_SERVER, kubectl, PKI } from './control-plane';
import { scratch, sleep, until, write } from './process';

const create = (object) => kubectl(['apply', '-f', '-'], { input: JSON.stringify(object) });

/** A service account with one ClusterRole, whose kubeconfig gets its token from a plugin, as a cloud's does. */
export async function account(namespace, clusterRole) {
  const name = `${namespace}-steps`;
  const folder = scratch('account');
  const apiVersion = 'client.authentication.k8s.io/v1beta1';
  const inside = (...args) => kubectl(['-n', namespace, ...args]);
  await inside('create', 'serviceaccount', name);
  const binding = [`--clusterrole=${clusterRole}`, `--serviceaccount=${namespace}:${name}`];
  await inside('create', 'clusterrolebinding', name, ...binding);

  let generation = 0;
  const issue = async () => {
    const secret = `token-${++generation}`;
    await inside('create', 'secret', 'generic', secret);
    const token = await inside('create', 'token', name, '--bound-object-kind=Secret', `--bound-object-name=${secret}`);
    // A date that is far off, so that only a refusal makes a client ask again.
    const status = { token: token.trim(), expirationTimestamp: '2999-01-01T00:00:00Z' };
    write(join(folder, 'credential.json'), { apiVersion, kind: 'ExecCredential', status });
    return status.token;
  };
  let token = await issue();
  const runs = write(join(folder, 'runs'), '');
  const exec = { apiVersion, command: 'sh', args: ['-c', `printf . >>${runs}; cat ${folder}/credential.json`] };

  const request = (method, bearer) => {
    const headers = { Authorization: `Bearer ${bearer}`, 'Content-Type': 'application/json' };
    const options = { method, headers, ca: readFileSync(join(PKI, 'ca.crt')), agent: false };
    return https.request(`${API_SERVER}/api/v1/namespaces/${namespace}/pods`, options).on('error', () => {});
  };
  const statusFor = (bearer) =>
    new Promise((resolve) =>
      request('GET', bearer)
        .on('response', (answer) => resolve(answer.resume().statusCode))
        .end(),
    );

  return {
    kubeconfig: write(join(folder, 'kubeconfig'), {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'lab',
      contexts: [{ name: 'lab', context: { cluster: 'lab', user: 'lab' } }],
      clusters: [{ name: 'lab', cluster: { server: API_SERVER, 'certificate-authority': join(PKI, 'ca.crt') } }],
      users: [{ name: 'lab', user: { exec } }],
    }),
    pluginRuns: () => readFileSync(runs, 'utf8').length,
    /** Returns once the API server refuses the token that clients hold. The plugin gives a new one. */
    async expire() {
      const old = token;
      token = await issue();
      await inside('delete', 'secret', `token-${generation - 1}`);
      await until('the old token to be refused', async () => (await statusFor(old)) === 401);
    },
    /** Has the API server answer 429 to this account's requests, until the function that it gives is called. */
    async throttle() {
      const flow = { apiVersion: 'flowcontrol.apiserver.k8s.io/v1', metadata: { name } };
      const limited = { nominalConcurrencyShares: 0, borrowingLimitPercent: 0, limitResponse: { type: 'Reject' } };
      await create({ ...flow, kind: 'PriorityLevelConfiguration', spec: { type: 'Limited', limited } });
      const all = { verbs: ['*'], apiGroups: ['*'], resources: ['*'], namespaces: ['*'], clusterScope: true };
      const subjects = [{ kind: 'ServiceAccount', serviceAccount: { namespace, name } }];
      const rules = [{ subjects, resourceRules: [all] }];
      const spec = { priorityLevelConfiguration: { name }, matchingPrecedence: 100, rules };
      await create({ ...flow, kind: 'FlowSchema', spec });

      // Even a level with no share serves one request at a time, so an upload that never ends takes that place.
      const uploads = [];
      await until('the account to be throttled', async () => {
        uploads.push(request('POST', token));
        uploads.at(-1).write('{');
        await sleep(500);
        return (await statusFor(token)) === 429;
      });
      return async () => {
        await kubectl(['delete', 'flowschema,prioritylevelconfiguration', name]);
        for (const upload of uploads) upload.destroy();
      };
    },
  };
}
