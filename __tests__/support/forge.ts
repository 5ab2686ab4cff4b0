// A stand-in for the few calls that a pipeline makes to GitHub and to GitLab.
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { listen } from './network';

const COMMIT = 'c0ffee';
const BOT = { id: 1, type: 'Bot' };

/** A repository with one pull request, number 7, which has `comments` and a `description`. */
export async function forge(system, folder) {
  const self = { description: '', comments: [], tokens: 0, variables };
  const request = () => ({
    body: self.description,
    description: self.description,
    merged_at: 'today',
    state: 'merged',
  });
  const page = ({ searchParams: query }) =>
    self.comments.slice((query.get('page') - 1) * query.get('per_page')).slice(0, query.get('per_page'));
  const post = (_url, { body }) => self.comments.push({ id: self.comments.length, body, user: BOT, author: BOT });
  const edit = ({ pathname }, { body }) => Object.assign(self.comments[pathname.split('/').at(-1)], { body });
  const routes = {
    github: {
      'GET /repos/us/shop/pulls/7': request,
      [`GET /repos/us/shop/commits/${COMMIT}/pulls`]: () => [request()],
      'GET /repos/us/shop/issues/7/comments': page,
      'POST /repos/us/shop/issues/7/comments': post,
      'PATCH /repos/us/shop/issues/comments/\\d+': edit,
      'GET /identity': ({ searchParams }) => ({ value: `${searchParams.get('audience')}-${++self.tokens}` }),
    },
    gitlab: {
      'GET /user': () => BOT,
      'GET /projects/5/merge_requests/7': request,
      [`GET /projects/5/repository/commits/${COMMIT}/merge_requests`]: () => [request()],
      'GET /projects/5/merge_requests/7/notes': page,
      'POST /projects/5/merge_requests/7/notes': post,
      'PUT /projects/5/merge_requests/7/notes/\\d+': edit,
    },
  }[system];
  const server = http.createServer(async (incoming, response) => {
    const url = new URL(incoming.url, 'http://forge');
    const sent: any = incoming.method === 'GET' ? {} : await json(incoming);
    const route = Object.keys(routes).find((key) => new RegExp(`^${key}$`).test(`${incoming.method} ${url.pathname}`));
    const status =
      incoming.headers.authorization !== 'Bearer token' ? 401 : !route ? 404 : sent.body?.length > 65_536 ? 422 : 200;
    response.writeHead(status).end(JSON.stringify(status === 200 ? routes[route](url, sent) : {}));
  });
  const api = `http://127.0.0.1:${await listen(server)}`;

  /** What a runner sets for an event, which is `request`, `push` or `manual`. */
  function variables(event, run = 1) {
    if (system === 'gitlab') {
      return {
        GITHUB_ACTIONS: '',
        GITLAB_CI: 'true',
        GITLAB_TOKEN: 'token',
        CI_API_V4_URL: api,
        CI_PROJECT_ID: '5',
        CI_COMMIT_SHA: COMMIT,
        CI_PIPELINE_ID: String(run),
        CI_PIPELINE_SOURCE: { request: 'merge_request_event', push: 'push', manual: 'web' }[event],
        CI_MERGE_REQUEST_IID: event === 'request' ? '7' : '',
        EVENKEEL_ID_TOKEN: 'identity',
      };
    }
    const file = join(folder, `${event}.json`);
    writeFileSync(
      file,
      JSON.stringify(event === 'request' ? { pull_request: { number: 7, head: { sha: COMMIT } } } : {}),
    );
    return {
      GITHUB_ACTIONS: 'true',
      GITHUB_TOKEN: 'token',
      GITHUB_API_URL: api,
      GITHUB_REPOSITORY: 'us/shop',
      GITHUB_SHA: COMMIT,
      GITHUB_RUN_ID: String(run),
      GITHUB_EVENT_NAME: { request: 'pull_request', push: 'push', manual: 'workflow_dispatch' }[event],
      GITHUB_EVENT_PATH: file,
      GITHUB_STEP_SUMMARY: join(folder, 'summary.md'),
      ACTIONS_ID_TOKEN_REQUEST_URL: `${api}/identity?version=2`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'token',
    };
  }
  return self;
}
