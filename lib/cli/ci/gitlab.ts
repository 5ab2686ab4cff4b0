import { Api, type Host, MARKER, required } from './host';

interface MergeRequest {
  readonly description: string | null;
  readonly state: string;
}

interface Note {
  readonly id: number;
  readonly body: string;
  readonly author: { readonly id: number };
}

export function gitlab(): Host {
  // A job's own token cannot write a comment.
  const token = required('GITLAB_TOKEN', 'Set it to a project access token with the role Reporter and the scope api.');
  const api = new Api(required('CI_API_V4_URL'), token);
  const project = `/projects/${required('CI_PROJECT_ID')}`;
  const { CI_MERGE_REQUEST_IID: number, CI_PIPELINE_SOURCE: source } = process.env;
  const request = number && `${project}/merge_requests/${number}`;
  const commit = required('CI_COMMIT_SHA');
  return {
    name: 'gitlab',
    commit,
    run: Number(required('CI_PIPELINE_ID')),

    async description() {
      if (request) return (await api.call<MergeRequest>('GET', request)).description ?? '';
      if (source !== 'push') return '';
      const path = `${project}/repository/commits/${commit}/merge_requests`;
      return (await api.find<MergeRequest>(path, ({ state }) => state === 'merged'))?.description ?? '';
    },

    async publish(markdown) {
      // GitLab has no page for a run's summary, but the job's log holds the review.
      if (!request) return;
      const { id } = await api.call<{ id: number }>('GET', '/user');
      const notes = `${request}/notes`;
      const own = await api.find<Note>(notes, ({ author, body }) => author.id === id && body.startsWith(MARKER));
      await api.call(own ? 'PUT' : 'POST', own ? `${notes}/${own.id}` : notes, { body: MARKER + markdown });
    },

    // It lasts as long as the job's timeout.
    identityToken: async () => required('EVENKEEL_ID_TOKEN'),
  };
}
