import { allowNodes } from '../../lib/runtime/linode/allow';
import { Linode } from '../../lib/runtime/linode/api';
import { serve } from '../lab/linode/api';

let server;
async function linodeWith(routes) {
  server = await serve(routes);
  return new Linode(server.env);
}
beforeEach(() => jest.spyOn(process.stderr, 'write').mockImplementation(() => true));
afterEach(() => (server?.stop(), jest.restoreAllMocks()));

test('a list follows every page, through throttling', async () => {
  let calls = 0;
  const linode = await linodeWith({
    'GET /v4/volumes': ({ query, response }) =>
      ++calls === 2 ? response.writeHead(429, { 'Retry-After': '0' }).end() : { data: [query.get('page')], pages: 3 },
  });
  expect(await linode.list('/volumes')).toEqual(['1', '2', '3']);
});

test.each([
  [400, 'Linode busy.', 2],
  [408, 'Request timeout', 2],
  [400, 'Label must be unique', 1],
])('an answer of %d "%s" makes %d calls', async (status, reason, expected) => {
  let calls = 0;
  const linode = await linodeWith({
    'POST /v4/linode/instances/1/boot': ({ response }) =>
      ++calls === 1 ? response.writeHead(status).end(JSON.stringify({ errors: [{ reason }] })) : {},
  });
  const outcome = await linode.call('POST', '/linode/instances/1/boot').catch((error) => error.message);
  expect([calls, outcome]).toEqual([expected, expected === 2 ? {} : expect.stringContaining(reason)]);
});

test('a missing or wrong token is named, and not shown', async () => {
  await linodeWith({});
  expect(() => new Linode({ LINODE_URL: server.env.LINODE_URL })).toThrow('LINODE_TOKEN is not set');
  await expect(new Linode({ ...server.env, LINODE_TOKEN: 'wrong' }).list('/volumes')).rejects.toThrow(
    /failed with 401: Invalid Token$/,
  );
});

test("the API's firewall keeps old nodes until told to forget them, and other rules always", async () => {
  const other = { label: 'allow-list', addresses: { ipv4: ['198.51.100.0/24'] } };
  let rules = { inbound: [{ label: 'cluster-nodes', addresses: { ipv4: ['203.0.113.1/32'] } }, other] };
  const path = '/v4/networking/firewalls/7/rules';
  const linode = await linodeWith({ [`GET ${path}`]: () => rules, [`PUT ${path}`]: ({ body }) => (rules = body) });
  const allow = (addresses, exactly, firewall = '7') => allowNodes(linode, { firewall, addresses, exactly });

  await allow(['203.0.113.2'], false);
  expect(rules.inbound[0].addresses.ipv4).toEqual(['203.0.113.1/32', '203.0.113.2/32']);
  await allow(['203.0.113.2'], true);
  expect(rules.inbound).toEqual([{ label: 'cluster-nodes', addresses: { ipv4: ['203.0.113.2/32'] } }, other]);
  await expect(
    allow(
      Array.from({ length: 255 }, (_, index) => `192.0.2.${index}`),
      false,
    ),
  ).rejects.toThrow('holds 255');
  await expect(allow([], false, '8')).rejects.toThrow('Firewall 8 is gone');
});
