// What pools of every kind have in common.
import { Construct } from 'constructs';
import { Blocks } from '../../../cdk/blocks';
import { userJson } from '../../../cdk/text';
import type { Colour, GroupKind, PoolPins } from '../../../contracts/lock';
import { KUBELET_LAG, minorOf } from '../../../kubernetes/version-skew';
import { interpolate } from '../../../terraform/template';
import { refuse } from '../../../util/errors';
import type { JsonObject } from '../../../util/json';
import { everyMinor, hostOf, type Host } from '../host';
import { imageKind, type Launch } from './launch';
import type { TakeOverProps } from './workers-props';

/** A pool's place in its cluster. */
export class PoolBase {
  readonly host: Host;
  readonly name: string;
  readonly blocks: Blocks;

  constructor(
    private readonly owner: Construct,
    cluster: Construct,
  ) {
    const { path: where, id } = owner.node;
    this.host = hostOf(cluster) ?? refuse(where, 'cluster: expected an EksCluster or an ExistingEksCluster');
    if (!/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/i.test(id)) {
      refuse(where, "a pool's name becomes a label, so it takes up to 63 letters, digits and inner dashes");
    }
    if (cluster.node.tryFindChild(`pool ${id}`)) refuse(where, `the cluster already has a pool called ${id}`);
    if (cluster.node.scopes[1] !== owner.node.scopes[1]) {
      refuse(where, 'cluster: is in another stack. Put them together, or use an ExistingEksCluster here.');
    }
    // This reserves the pool's name, since Terraform addresses hold only the names of the cluster and the pool.
    new Construct(cluster, `pool ${id}`);
    this.name = id;
    this.blocks = new Blocks(owner, `${this.host.core.blocks.name}_${id}`);
  }

  /** What the lock file holds for the pool. The plan fails if that is not all that it needs. */
  pins(launch: Record<Colour, Launch>, kind?: GroupKind): PoolPins | undefined {
    const { name, host } = this;
    const pools = { [name]: { blue: imageKind(launch.blue), green: imageKind(launch.green) } };
    const { pins, missing } = host.core.pins({ pools, groups: kind && { [name]: kind } });
    if (pins || host.foreign) host.core.refuseToPlan(this.owner, host.rollout, missing);
    return pins?.pools[name];
  }

  /** The hash is of what the user chose, never of what is generated, so a new evenkeel replaces no node. */
  hashOf(part: string, chosen: JsonObject): string {
    const local = this.blocks.local(part, { ...chosen, cluster: this.host.launchedWith });
    return interpolate(`substr(sha256(jsonencode(${local})), 0, 16)`);
  }

  /** The fields of a `PoolGoal` that concern other nodes. `extraGroups` is an expression for a list. */
  succession(takeOver: TakeOverProps, launch: Launch, labels: JsonObject, extraGroups = '[]'): JsonObject {
    const { securityGroupIds, roleArn, policyArns } = this.host.traits;
    const traits = {
      securityGroupIds: interpolate(`concat(${securityGroupIds ?? '[]'}, ${extraGroups})`),
      inClusterGroup: !securityGroupIds,
      labels,
      taints: userJson(launch.taints ?? []),
      imdsHopLimit: launch.imdsHopLimit ?? 1,
      roleArn,
      policyArns,
    };
    return {
      foreignGroups: userJson(takeOver.autoScalingGroups ?? []),
      managedGroups: userJson(takeOver.nodeGroups ?? []),
      nodePools: userJson(takeOver.nodePools),
      traits: this.host.foreign || Object.keys(takeOver).length > 0 ? traits : undefined,
    };
  }

  /** Fails the plan if nodes of this version cannot run under a control plane that something else made. */
  checkAgainstLive(colour: Colour, version: string): void {
    const { rollout, foreign } = this.host;
    if (!foreign) return;
    const minor = minorOf(version);
    rollout.require(
      everyMinor(foreign.version, (theirs) => `${theirs} >= ${minor} && ${theirs} <= ${minor + KUBELET_LAG}`),
      `Pool ${this.name} (${colour}) is pinned to ${version} and the control plane runs \${${foreign.version}[0]}. Nodes may be up to ${KUBELET_LAG} minor versions older than it, and never newer.`,
    );
  }

  /** Runs the agents that these nodes need, or warns that nothing does. */
  runAgents({ nvidia, os, spot }: Launch, isSelfManaged: boolean): void {
    const { installer, core } = this.host;
    const warn = (lack: string, prop: string) =>
      core.warn(
        this.owner,
        `${lack} ${installer ? `Set ${prop}: true on the cluster, unless you run your own.` : 'See that the cluster runs one.'}`,
      );
    // Bottlerocket's image has the plugin in it.
    if (nvidia && os === 'al2023' && !installer?.runOn('nvidia-device-plugin', this.name)) {
      warn('No pod can ask for a GPU on these nodes without a device plugin.', 'nvidiaDevicePlugin');
    }
    if (spot && isSelfManaged && !installer?.runOn('aws-node-termination-handler', this.name)) {
      warn('A self-managed Spot node ends with no drain unless it has a termination handler.', 'drainSpotNodes');
    }
  }
}
