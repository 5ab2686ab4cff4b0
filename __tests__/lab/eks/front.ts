import { readRequest, Refusal } from './model';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { awsEnvironment, startMoto } from '../moto';
import { WORKER } from '../process';
import { imageParameter } from './catalogue';
import { eksApi } from './eks-api';
import { describeGroup } from './instances';
import { one, query } from './query';

/** moto, with what it lacks of EKS, SSM and Auto Scaling added in front. `onChange` follows each write to a group. */
export async function startFront({ endpoint, onVersion = async (_version) => {}, onChange = () => {} }) {
  const moto = await startMoto({ port: 5030 + WORKER });
  const state = { release: 1, insights: [], calls: [] };
  const operations = eksApi(moto.url, { endpoint, onVersion, state });
  const policies = new Map();

  /** Gives the form to send on, or AWS's refusal. */
  async function scaling(form) {
    const [action, name] = [form.get('Action'), form.get('AutoScalingGroupName')];
    const policy = [...form].filter(([key]) => key.startsWith('MixedInstancesPolicy.'));
    if (policy.length > 0) policies.set(name, policy);
    if (action === 'UpdateAutoScalingGroup') {
      // moto forgets a policy that an update leaves out, and clamps the instance count where AWS clamps the wish.
      if (policy.length === 0) for (const [key, value] of policies.get(name) ?? []) form.set(key, value);
      const now = await describeGroup(moto.url, name);
      const [min, max] = [Number(form.get('MinSize') ?? now.min), Number(form.get('MaxSize') ?? now.max)];
      const desired = Number(form.get('DesiredCapacity') ?? Math.min(Math.max(now.desired, min), max));
      if (desired < min || desired > max) return 'Desired capacity must be between the specified min size and max size';
      form.set('DesiredCapacity', String(desired));
      if (desired !== now.desired) state.calls.push(`${name} ${desired}`);
    }
    if (action === 'TerminateInstanceInAutoScalingGroup') {
      const found = await query(moto.url, 'autoscaling', 'DescribeAutoScalingInstances', {
        'InstanceIds.member.1': form.get('InstanceId'),
      });
      const group = one(found, 'AutoScalingGroupName');
      if (!group) return 'Instance Id not found';
      const { min, desired } = await describeGroup(moto.url, group);
      if (form.get('ShouldDecrementDesiredCapacity') === 'true' && desired <= min)
        return 'Currently, desiredSize equals minSize';
    }
    return form;
  }

  /** A group that is over its desired size ends an instance once that loses its protection. moto's does not. */
  async function scaleIn(form) {
    if (form.get('Action') !== 'SetInstanceProtection' || form.get('ProtectedFromScaleIn') !== 'false') return;
    const AutoScalingGroupName = form.get('AutoScalingGroupName');
    const { desired: DesiredCapacity, ids } = await describeGroup(moto.url, AutoScalingGroupName);
    if (ids.length <= DesiredCapacity) return;
    await query(moto.url, 'autoscaling', 'SetDesiredCapacity', { AutoScalingGroupName, DesiredCapacity });
  }

  async function answer({ method, url, headers }: http.IncomingMessage, sent: string): Promise<Response> {
    const [, service] = /Credential=[^/]+\/[^/]+\/[^/]+\/([^/]+)/.exec(headers.authorization ?? '') ?? [];
    const { host, 'content-length': length, connection, expect, ...kept } = headers;
    const pass = (body = sent) => fetch(moto.url + url, { method, headers: kept as any, body: body || undefined });

    if (service === 'ssm') {
      const Value = imageParameter(JSON.parse(sent).Name, state.release);
      return Value
        ? Response.json({ Parameter: { Value } })
        : Response.json({ __type: 'ParameterNotFound' }, { status: 400 });
    }
    if (service === 'autoscaling') {
      const form = await scaling(new URLSearchParams(sent));
      if (typeof form !== 'string') return pass(String(form)).finally(() => scaleIn(form));
      const error = `<Error><Type>Sender</Type><Code>ValidationError</Code><Message>${form}</Message></Error>`;
      return new Response(`<ErrorResponse>${error}</ErrorResponse>`, { status: 400 });
    }
    if (service !== 'eks') return pass();
    const { operation, parameters } = readRequest(method, new URL(url, moto.url), JSON.parse(sent || '{}'));
    if (!operations[operation]) return pass();
    const found = await operations[operation](parameters, async () => (await pass()).json());
    const missing = { status: 404, headers: { 'x-amzn-errortype': 'ResourceNotFoundException' } };
    return found ? Response.json(found) : Response.json({ message: 'Not found.' }, missing);
  }

  // One write at a time: moto's groups are not safe under several.
  let turn: Promise<unknown> = Promise.resolve();
  const server = http.createServer(async (request, response) => {
    const sent = await text(request).catch(() => '');
    const writes = /\/autoscaling\//.test(request.headers.authorization)
      ? !sent.includes('Action=Describe')
      : /node-groups/.test(request.url) && request.method !== 'GET';
    const work = () => answer(request, sent).catch(asAnswer);
    const answered = await (writes ? (turn = turn.then(work)) : work());
    const { 'content-length': length, date, ...headers } = Object.fromEntries(answered.headers);
    // The provider would retry a fault of moto's for an hour.
    response.writeHead(answered.status === 500 ? 400 : answered.status, headers).end(await answered.text());
    if (writes) onChange();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    state,
    moto: moto.url,
    env: awsEnvironment(`http://127.0.0.1:${(server.address() as any).port}`),
    stop: () => (server.close().closeAllConnections(), moto.stop()),
  };
}

function asAnswer(error) {
  if (!(error instanceof Refusal)) return new Response(String(error.stack), { status: 400 });
  const status = error.type === 'ResourceInUseException' ? 409 : 400;
  return Response.json({ message: error.message }, { status, headers: { 'x-amzn-errortype': error.type } });
}
