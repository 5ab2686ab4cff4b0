import { join } from 'node:path';
import { parse } from 'yaml';
import { CLUSTER, kubectl } from '../control-plane';
import { ZONE } from '../movers';
import { startNode } from '../node';
import { LAB_TOOLS } from '../process';
import { versionOfAmi } from './catalogue';
import { all, one, query } from './query';

/** The node that requests enter through. Instances have the addresses after it. */
export const ENTRY_OCTET = 40 + 60 * CLUSTER;

export const binOf = (version) => join(LAB_TOOLS, version === '1.33' ? 'kubernetes-1.33.4' : '', 'bin');

/** Boots each instance that moto launches as a lab node, from its AMI and user data, and ends it when moto does. */
export function instances(moto, { endpoint, images = [], isBroken = (_ami) => false }) {
  const running = new Map();
  let nextOctet = 0;
  let work = Promise.resolve();

  async function boot(id, group, zones) {
    const ami = one(await query(moto, 'ec2', 'DescribeInstances', { 'InstanceId.1': id }), 'imageId');
    const attribute = await query(moto, 'ec2', 'DescribeInstanceAttribute', { InstanceId: id, Attribute: 'userData' });
    const userData = Buffer.from(one(attribute, 'value'), 'base64').toString();
    const { cluster, kubelet } = parse(/^apiVersion: node\.eks\.aws[^]*?(?=^--|$(?![^]))/m.exec(userData)[0]).spec;
    // nodeadm gives up on any of these.
    if (!cluster.name || !cluster.cidr || cluster.apiServerEndpoint !== endpoint.url) throw new Error(userData);
    if (cluster.certificateAuthority !== endpoint.certificate) throw new Error(userData);

    // moto puts every instance in the first subnet. A real group balances its zones.
    const load = (zone) => [...running.values()].filter((node) => node.group === group && node.zone === zone).length;
    const [zone] = zones.toSorted((a, b) => load(a) - load(b) || a.localeCompare(b));
    await start(id, { ami, group, zone, flags: kubelet.flags });
  }

  async function start(id, { ami, group = undefined, zone, flags }) {
    const node = await startNode({
      name: id,
      octet: ENTRY_OCTET + 1 + (nextOctet++ % 59),
      bin: binOf(versionOfAmi(ami)),
      labels: { [ZONE]: zone },
      kubeletFlags: [`--provider-id=aws:///${zone}/${id}`, ...flags],
      network: !isBroken(ami),
      images,
    });
    running.set(id, { ...node, group, zone });
  }

  async function end(id) {
    await running.get(id).powerOff();
    running.delete(id);
    // As EKS's cloud controller does.
    await kubectl(['delete', 'node', id, '--ignore-not-found']);
  }

  async function follow() {
    const alive = new Set();
    for (const name of all(await query(moto, 'autoscaling', 'DescribeAutoScalingGroups'), 'AutoScalingGroupName')) {
      const { ids, zones } = await describeGroup(moto, name);
      for (const id of ids) {
        alive.add(id);
        if (!running.has(id)) await boot(id, name, zones);
      }
    }
    for (const [id, { group }] of running) if (group && !alive.has(id)) await end(id);
  }

  return {
    /** A failure here fails `settled`, and with it the test. */
    follow: () => void (work = work.then(follow)).catch(() => {}),
    settled: () => work,
    /** Launches an instance that is in no group, as Karpenter does, and gives its id. */
    async launch({ ami, zone, flags }) {
      const id = one(
        await query(moto, 'ec2', 'RunInstances', { ImageId: ami, MinCount: 1, MaxCount: 1 }),
        'instanceId',
      );
      await (work = work.then(() => start(id, { ami, zone, flags })));
      return id;
    },
    terminate: (id) => (work = work.then(() => (running.has(id) ? end(id) : undefined))),
    async stop() {
      await work.finally(async () => {
        for (const id of running.keys()) await end(id);
      });
    },
  };
}

export async function describeGroup(moto, name) {
  const xml = await query(moto, 'autoscaling', 'DescribeAutoScalingGroups', { 'AutoScalingGroupNames.member.1': name });
  const [min, desired, max] = ['MinSize', 'DesiredCapacity', 'MaxSize'].map((tag) => Number(one(xml, tag)));
  const zones = all(one(xml, 'AvailabilityZones') ?? '', 'member');
  return { min, desired, max, zones, ids: all(xml, 'InstanceId'), suspended: all(xml, 'ProcessName').sort() };
}
