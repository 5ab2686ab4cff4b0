// From a declared pod to the second at which the handover deletes it: synth chooses the wait, and the step keeps it.
import { retirePods } from '../../lib/runtime/handover/retire';
import { FakeKube, live, outcomeOf, useFakeClock } from '../support/kube';
import { object, passOver, podSpec, service, SPELLINGS } from '../support/objects';

useFakeClock();

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  test.each([
    ['instance', {}, 5],
    ['ip', {}, 45],
    ['ip', { 'evenkeel/longest-request-seconds': '20' }, 65],
    ['ip', { 'evenkeel/balancer-seconds': '15' }, 20],
    ['ip', { 'evenkeel/drain-seconds': '10' }, 10],
  ])('behind %s targets, an old pod with the annotations %j stops after %i s', async (type, annotations, seconds) => {
    const { configuration } = passOver(spelling, [
      object('Pod', 'web', { metadata: { labels: { app: 'web' }, annotations }, spec: podSpec() }),
      service(undefined, { annotations: { 'service.beta.kubernetes.io/aws-load-balancer-nlb-target-type': type } }),
    ]);
    const { drainSeconds, traffic } = Object.values<any>(configuration.resource.terraform_data)
      .map(({ input }) => input?.goal)
      .find((goal) => goal?.action === 'retire');

    const old = live('Pod', 'web', { spec: podSpec() });
    const kube = new FakeKube(old);
    expect(await outcomeOf(retirePods(kube, [old], drainSeconds, traffic))).toEqual({ seconds });
    expect(kube.names('Pod')).toEqual([]);
  });
});
