import { Kube } from '../../../lib/runtime/kube/client';
import { probe } from '../../../lib/runtime/probes/probe';

let refusalComes;
jest.mock('@kubernetes/client-node/dist/exec.js', () => ({}));
jest.mock('@kubernetes/client-node/dist/portforward.js', () => ({
  PortForward: class {
    async portForward(_namespace, _pod, _ports, _output, errors) {
      const refuse = () => errors.write('failed to connect to localhost:9: connection refused');
      if (refusalComes === 'with') await new Promise((resolve) => (refuse(), setImmediate(resolve)));
      else setImmediate(refuse);
      return { on() {}, terminate() {} };
    }
  },
}));
// After the mocks, which nothing hoists.
const { Pods } = require('../../../lib/runtime/probes/pods');
afterAll(() => void jest.restoreAllMocks());

describe.each(['with', 'after'])('a refusal that comes %s the handshake', (moment) => {
  test.each([{ tcp: { port: 9 } }, { http: { port: 9 } }])('fails the check %j', async (check) => {
    refusalComes = moment;
    jest.spyOn(Kube.prototype, 'list').mockResolvedValue([{ metadata: { name: 'web' }, status: { phase: 'Running' } }]);
    const pods = new Pods({ host: 'cluster.invalid' }, { namespace: 'shop', selector: { app: 'web' } });
    const [target] = ((await pods.targets()) as any).values();
    expect(await probe({ ...check, attemptSeconds: 30 } as any, target)).toMatch(/port 9: connection refused$/);
  });
});
