import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { rollAfter } from '../../cdk/after';
import { intend } from '../../cdk/declarations';
import { late } from '../../cdk/late';
import type { PlainResource } from '../../cdk/plain-resource';
import { parseProps } from '../../cdk/props';
import { RolloutStack } from '../../cdk/rollout-stack';
import { Step } from '../../cdk/step';
import { terraformName } from '../../cdk/terraform-name';
import { userText } from '../../cdk/text';
import { type FleetSettings, memberKey } from '../../contracts/fleet';
import type { Written } from '../../contracts/step';
import { trafficOf } from '../../contracts/traffic';
import { interpolate, toHcl } from '../../terraform/template';
import { mapAll, refuse } from '../../util/errors';
import type { Json, JsonObject } from '../../util/json';
import { goalOf } from '../health/check-props';
import { type Member, membersOf } from './members';
import { Payloads } from './payloads';
import { dockerFleetProps, type DockerFleetProps, type FleetProps } from './props';

/** The goal reaches the step in one environment variable, which Linux limits to 128 KiB. */
const GOAL_BYTES = 100 * 1024;

/** Containers on existing Docker hosts, rolled a few at a time behind their health check. */
export class DockerFleet extends Construct {
  /** Complete once every container is up to date and healthy. Put it in a `dependsOn`. */
  readonly done: PlainResource;

  constructor(scope: Construct, id: string, given: DockerFleetProps) {
    super(scope, id);
    const stack = RolloutStack.around(this);
    const props = parseProps(this, dockerFleetProps, given);
    const members = membersOf(props, id, this.node.path);
    const { hosts, maxUnavailable, order, pull, takeOver, stopGraceSeconds, hooks, registries = {} } = props;
    const traffic = trafficOf(props.rollout ?? {});
    if (traffic && !hooks?.beforeStop) {
      const message =
        'rollout: a container gets new requests until it stops, so no wait would help. Set hooks.beforeStop to a command that takes it out of its load balancer.';
      refuse(this.node.path, message);
    }
    const fleet = `${stack.node.id}/${terraformName(this)}`;
    const settings = goalOf({ fleet, stopGraceSeconds, hooks, ...(traffic && { traffic }) });
    const removal = this.addRemoval(members, props, settings);

    const payloads = new Payloads(this);
    const containers = mapAll(members, (member) => containerOf(member, payloads));
    const goal = { ...settings, ...goalOf({ hosts, maxUnavailable, order, pull, takeOver }), containers };
    if (Buffer.byteLength(JSON.stringify(goal)) > GOAL_BYTES) {
      refuse(
        this.node.path,
        "The containers' settings come to over 100 KiB. Split the fleet, or move text into files.",
      );
    }
    const logins = mapValues(registries, ({ username, password }) => ({
      username: userText(username),
      password: payloads.reveal(password),
    }));
    // By key, so that a new order alone rolls nothing.
    const triggers = Object.fromEntries(
      members.map((member, index) => {
        const inputs = [userText(hosts[member.host]?.url ?? ''), containers[index]];
        return [memberKey(member), late(inputs, (resolved) => interpolate(`sha256(jsonencode(${toHcl(resolved)}))`))];
      }),
    );
    const { resource, done } = new Step(this, 'roll', {
      step: 'fleet-roll',
      goal,
      secrets: { ...payloads.toSecrets(), registries: logins },
      triggers,
    });
    // Members are recorded before they are made, so that `destroy` finds them after a failed first apply.
    resource.dependsOn = [removal.address];
    rollAfter(this, resource, props.after);
    this.done = done;
  }

  /** An instance for each member, since a destroy provisioner runs only while its block is still there. */
  private addRemoval(
    members: readonly Member[],
    { hosts }: FleetProps,
    settings: Written<FleetSettings>,
  ): PlainResource {
    const name = `${terraformName(this)}_members`;
    const instances = members.map(({ host, name }) => [
      memberKey({ host, name }),
      goalOf({ host, name, connection: hosts[host] }),
    ]);
    const goal = {
      ...settings,
      host: interpolate('each.value.host'),
      name: interpolate('each.value.name'),
      connection: interpolate('each.value.connection'),
      address: `terraform_data.${name}["${interpolate('each.key')}"]`,
    };
    const meta = { for_each: late(Object.fromEntries(instances) as JsonObject, (each) => interpolate(toHcl(each))) };
    const { resource } = new Step(this, 'members', {
      step: 'fleet-remove',
      goal,
      onCreate: false,
      onDestroy: 'fail',
      meta,
    });
    intend(resource, () => ({ removeLast: true }));
    return resource;
  }
}

function containerOf(member: Member, payloads: Payloads): JsonObject {
  const { host, name, healthCheck, image, entrypoint, command, user, labels, ports, volumes, networks } = member;
  const { env = {}, secrets = {}, files = {}, restart = 'unless-stopped' } = member;
  const definition = {
    ...goalOf({ image, entrypoint, command, user, labels, ports, volumes, networks, restart }),
    env: mapValues(env, (value) => userText(Token.isUnresolved(value) ? Token.asString(value) : String(value))),
    secrets: mapValues(secrets, (secret) => payloads.secret(secret)),
    files: mapValues(files, (file) => payloads.file(file)),
  };
  // What is empty is left out, so that a setting added in a later release changes no fingerprint.
  const set = Object.entries(definition).filter(([, value]) => value && Object.keys(value).length > 0);
  return { ...goalOf({ host, name, healthCheck }), definition: Object.fromEntries(set) };
}

function mapValues<T>(map: Readonly<Record<string, T>>, change: (value: T) => Json): JsonObject {
  return Object.fromEntries(mapAll(Object.entries(map), ([key, value]) => [userText(key), change(value)]));
}
