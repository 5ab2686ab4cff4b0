import { planNow } from '../../../lib/runtime/cutover/plan';
import { refusal } from '../../../lib/runtime/kube/client';

const pod = {
  metadata: { namespace: 'shop', name: 'web' },
  spec: { nodeName: 'old', containers: [{}] },
  status: { phase: 'Running' },
};

/** The plan for one pod under a quota, where the dry run of its copy gets this answer. */
function planWhenAnswered(status, body) {
  const kube: any = {
    get: async () => undefined,
    list: async (path) => (path === '/api/v1/pods' ? [pod] : path.endsWith('/resourcequotas') ? [{}] : []),
    create: (path) => Promise.reject(refusal('POST', path, { status, body })),
  };
  return planNow(kube, [{ metadata: { name: 'old' } }], {});
}

test.each([
  [403, 'exceeded quota: pods', 'full'],
  [403, 'violates PodSecurity', 'room'],
  [400, 'admission webhook denied the request', 'room'],
])('a dry run that is answered %i "%s" finds the quota %s', async (status, body, quota) => {
  expect((await planWhenAnswered(status, body)).moves).toMatchObject([{ quota }]);
});

test.each([401, 429, 503])('one that is answered %i has learnt nothing, and fails', async (status) => {
  await expect(planWhenAnswered(status, 'no')).rejects.toThrow(`was answered ${status}`);
});
