import { appendFileSync, readFileSync } from 'node:fs';
import { Api, type Host, MARKER, required } from './host';

interface Text {
  readonly id: number;
  readonly body: string | null;
  readonly user: { readonly type: string } | null;
  readonly merged_at?: string | null;
}

export function github(): Host {
  const api = new Api(`${required('GITHUB_API_URL')}/repos/${required('GITHUB_REPOSITORY')}`, required('GITHUB_TOKEN'));
  const { pull_request: request } = JSON.parse(readFileSync(required('GITHUB_EVENT_PATH'), 'utf8')) as {
    pull_request?: { number: number; head: { sha: string } };
  };
  // For a pull request, GITHUB_SHA is a trial merge that nobody would recognize.
  const commit = request?.head.sha ?? required('GITHUB_SHA');
  return {
    name: 'github',
    commit,
    run: Number(required('GITHUB_RUN_ID')),

    async description() {
      if (request) return (await api.call<Text>('GET', `/pulls/${request.number}`)).body ?? '';
      if (process.env.GITHUB_EVENT_NAME !== 'push') return '';
      return (await api.find<Text>(`/commits/${commit}/pulls`, ({ merged_at }) => Boolean(merged_at)))?.body ?? '';
    },

    async publish(markdown) {
      appendFileSync(required('GITHUB_STEP_SUMMARY'), `${markdown}\n`);
      if (!request) return;
      const comments = `/issues/${request.number}/comments`;
      const own = await api.find<Text>(
        comments,
        ({ user, body }) => user?.type === 'Bot' && !!body?.startsWith(MARKER),
      );
      await api.call(own ? 'PATCH' : 'POST', own ? `/issues/comments/${own.id}` : comments, {
        body: MARKER + markdown,
      });
    },

    async identityToken() {
      const permission = 'Give the job the permission id-token: write.';
      const issuer = new Api(
        required('ACTIONS_ID_TOKEN_REQUEST_URL', permission),
        required('ACTIONS_ID_TOKEN_REQUEST_TOKEN'),
      );
      return (await issuer.call<{ value: string }>('GET', '&audience=sts.amazonaws.com')).value;
    },
  };
}
