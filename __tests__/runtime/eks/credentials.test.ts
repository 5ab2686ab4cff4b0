import { writeFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { connect } from '../../../lib/runtime/aws/eks';
import { checkAccount, clientConfig, explainingAws } from '../../../lib/runtime/aws/session';
import { listen, useOwnEnvironment } from '../../support/network';
import { folderWith } from '../../support/stack';

const MINUTE = 60_000;
const ROLE = 'arn:aws:iam::1:role/deploy';
const folder = folderWith({ empty: '' });
const [tokenFile, keysFile] = ['token', 'credentials'].map((name) => join(folder, name));

/** A key's id is the time at which it ends, so one server can stand for STS and for a cluster, and refuse as they do. */
const keyFor = (minutes) => `K${Date.now() + minutes * MINUTE}`;
const isLive = (signed) => Number(/K(\d+)/.exec(signed)?.[1]) > Date.now();
let endpoint;

async function answer(request, response) {
  const { authorization = '' } = request.headers;
  if (authorization.startsWith('Bearer')) {
    return response
      .writeHead(isLive(Buffer.from(authorization.split('.')[1], 'base64url').toString()) ? 200 : 401)
      .end('{}');
  }
  const form = new URLSearchParams(await text(request));
  if (!isLive(form.get('WebIdentityToken') ?? authorization)) {
    return response.writeHead(403).end('<ErrorResponse><Error><Code>ExpiredToken</Code></Error></ErrorResponse>');
  }
  const ends = new Date(Date.now() + 15 * MINUTE).toISOString();
  const session = `<AccessKeyId>${keyFor(15)}</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken><Expiration>${ends}</Expiration>`;
  const result = `${form.get('Action')}Result`;
  response.end(`<R><${result}><Account>1</Account><Credentials>${session}</Credentials></${result}></R>`);
}

useOwnEnvironment();
beforeAll(async () => (endpoint = `http://127.0.0.1:${await listen(http.createServer(answer))}`));
beforeEach(() => {
  const empty = join(folder, 'empty');
  Object.assign(process.env, {
    AWS_ENDPOINT_URL: endpoint,
    AWS_CONFIG_FILE: empty,
    AWS_SHARED_CREDENTIALS_FILE: empty,
  });
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout', 'queueMicrotask'] });
});
afterEach(() => void jest.useRealTimers());

/** Calls AWS and the cluster for two hours, while a login tool keeps its two files fresh. */
async function cutover(settings) {
  const config = clientConfig({ region: 'us-east-1', ...settings });
  const kube = await connect(config, { name: 'prod', endpoint });
  for (let minutes = 0; minutes < 120; minutes += 3) {
    writeFileSync(tokenFile, keyFor(5));
    writeFileSync(keysFile, `[sso]\naws_access_key_id=${keyFor(15)}\naws_secret_access_key=s\naws_session_token=t\n`);
    await checkAccount(config, '1');
    expect((await kube.send('GET', '/version')).status).toBe(200);
    jest.advanceTimersByTime(3 * MINUTE);
  }
}

test.each([
  ['an assumed role', () => ({ access_key: keyFor(999), secret_key: 's', assume_role: [{ role_arn: ROLE }] })],
  [
    'a web identity',
    () => ({ assume_role_with_web_identity: [{ role_arn: ROLE, web_identity_token_file: tokenFile }] }),
  ],
  [
    'a web identity in variables',
    () => void Object.assign(process.env, { AWS_ROLE_ARN: ROLE, AWS_WEB_IDENTITY_TOKEN_FILE: tokenFile }),
  ],
  ['a profile that a login tool rewrites', () => ({ profile: 'sso', shared_credentials_files: [keysFile] })],
])('the sessions of %s last 15 minutes, and a cutover two hours', (_name, settings) => cutover(settings()));

test('a session in variables cannot be renewed, and the error says what can', async () => {
  Object.assign(process.env, { AWS_ACCESS_KEY_ID: keyFor(15), AWS_SECRET_ACCESS_KEY: 's', AWS_SESSION_TOKEN: 't' });
  await expect(explainingAws(() => cutover({}))).rejects.toThrow(/ExpiredToken[^]*as a profile or a web identity can/);
});
