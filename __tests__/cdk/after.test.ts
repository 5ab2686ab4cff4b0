import { Testing } from 'cdktf';
import { RolloutStack, Secret, Workload } from 'cdktf-evenkeel';
import { DockerFleet } from 'cdktf-evenkeel/docker';
import { Construct } from 'constructs';
import { PlainResource } from '../../lib/cdk/plain-resource';
import { HealthCheck } from '../../lib/constructs/health/health-check';

const image = 'example/app:1';
const tcp = { port: 80 };
const hosts = { a: { url: 'ssh://a.example' } };

function synth(build) {
  const stack = new RolloutStack(Testing.app(), 'main');
  build(stack);
  return JSON.parse(Testing.synth(stack, true));
}

test('after waits for the gate and every check of what it names, wherever that is declared', () => {
  const { resource } = synth((stack) => {
    new Workload(stack, 'web', { image, after: ['api'] });
    new Workload(stack, 'unrelated', { image });
    const api = new Workload(stack, 'api', { image, healthCheck: { tcp } });
    new HealthCheck(stack, 'outside', { guards: [api], tcp });
  });
  const { web, unrelated } = resource.kubernetes_deployment_v1;
  const steps = ['gate_deployment_v1_api_done', 'api_health_check_done', 'outside_check_done'];
  expect(web.depends_on).toEqual(expect.arrayContaining(steps.map((step) => `terraform_data.${step}`)));
  expect(unrelated.depends_on).toBeUndefined();
  expect(resource.terraform_data.outside_check.depends_on).toContain('terraform_data.gate_deployment_v1_api_done');
});

test('fleets and workloads wait for each other', () => {
  const { resource } = synth((stack) => {
    const db = new Workload(stack, 'db', { image });
    new DockerFleet(stack, 'ledger', { hosts, image, after: [db] });
    new Workload(stack, 'web', { image, after: ['ledger'] });
  });
  expect(resource.terraform_data.ledger_roll.depends_on).toContain('terraform_data.gate_deployment_v1_db_done');
  expect(resource.kubernetes_deployment_v1.web.depends_on).toContain('terraform_data.ledger_roll_done');
});

test('a name means the nearest construct that has it', () => {
  const { resource } = synth((stack) => {
    new Workload(stack, 'api', { image });
    const shop = new Construct(stack, 'shop');
    new Workload(shop, 'api', { image, name: 'shop-api' });
    new Workload(shop, 'web', { image, after: ['api'] });
  });
  const waits = resource.kubernetes_deployment_v1.shop_web.depends_on;
  expect(waits).toContain('kubernetes_deployment_v1.shop_api');
  expect(waits).not.toContain('kubernetes_deployment_v1.api');
});

test('naming a construct of another stack orders the stacks', () => {
  const app = Testing.app();
  const [first, second] = ['first', 'second'].map((id) => new RolloutStack(app, id));
  new Workload(second, 'web', { image, after: [new Workload(first, 'api', { image })] });
  expect(second.dependencies).toEqual([first]);
});

test.each([
  [{ web: ['api'], api: ['db'], db: ['web'] }, 'api waits for db, which waits for web, which waits for api'],
  [{ web: ['web'] }, 'web waits for web.'],
  [{ web: ['apy'] }, 'after: this stack has no workload, job, chart, fleet, check or resource called "apy"'],
])('%j is refused', (graph, message) => {
  const build = (stack) =>
    Object.keys(graph)
      .sort()
      .map((id) => new Workload(stack, id, { image, after: graph[id] }));
  expect(() => synth(build)).toThrow(message);
});

test('a loop through a reference is spelled out too', () => {
  const build = (stack) => {
    const attributes = { name: '${kubernetes_deployment_v1.web.id}' };
    new PlainResource(stack, 'dns', { type: 'dns_record', name: 'dns', attributes });
    new Workload(stack, 'web', { image, after: ['dns'] });
  };
  expect(() => synth(build)).toThrow('web waits for dns_record.dns, which waits for web');
});

test("a workload's check runs again for the config that it reads, and keeps its headers out of state", () => {
  const { locals, resource } = synth((stack) => {
    const db = new Secret(stack, 'db', { variables: ['PASSWORD'] });
    const http = { port: 80, headers: { Authorization: 'Bearer abc' } };
    new Workload(stack, 'api', { image, envFrom: [db], healthCheck: { http } });
  });
  const { triggers_replace, input, provisioner } = resource.terraform_data.api_health_check;
  expect(locals[/local\.(\w+)/.exec(triggers_replace[0])[1]]).toContain('kubernetes_secret_v1.db');
  expect(JSON.stringify([input, triggers_replace])).not.toContain('Bearer');
  expect(provisioner[0]['local-exec'].environment.EVENKEEL_SECRETS).toContain('Bearer abc');
});

test.each([
  [{}, 'give exactly one of http, tcp and command'],
  [{ tcp, command: ['true'] }, 'give exactly one of http, tcp and command'],
  [{ http: {} }, 'give url or port'],
  [{ http: { url: 'http://a.example', port: 1 } }, 'it sets host, scheme, port and path'],
  [{ http: { url: 'http://me:pass@a.example' } }, 'must hold no password'],
  [{ tcp, kubernetes: {} }, 'exactly one of deployment, service and selector'],
  [{ tcp, ssh: { url: 'ssh://-v' } }, 'must be ssh://'],
  [{ tcp, guards: ['nothing'] }, 'guards: this stack has no'],
])('a check with %j is refused', (props, message) => {
  const build = (stack) =>
    new HealthCheck(stack, 'check', { guards: [new Workload(stack, 'api', { image })], ...props });
  expect(() => synth(build)).toThrow(message);
});
