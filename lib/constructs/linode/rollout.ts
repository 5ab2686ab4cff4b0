import { Step } from '../../cdk/step';
import { BACKUPS_SECRET } from '../../contracts/linode';
import { type StepDefinition, unmarked } from '../../contracts/step';
import type { StepName } from '../../contracts/steps';
import { interpolate, toHcl } from '../../terraform/template';
import { addonInstaller, withAddonsAllowed } from './addons';
import { addTokens, tokenSecrets } from './api-tokens';
import type { Foundation } from './foundation';
import type { Fleet } from './instances';
import type { Machines } from './machines';
import type { Site } from './site';

export const publicAddressOf = (machine: string) =>
  `sort(setsubtract(${machine}.ipv4, [${machine}.private_ip_address]))[0]`;

/** The order of an apply, once the machines exist. Gives the resources that a working cluster waits for. */
export function addRollout(
  site: Site,
  foundation: Foundation,
  machines: Machines,
  kube: Record<string, string>,
): string[] {
  const { identity, network, versions, backups } = foundation;
  const { controlPlane, workers, origin } = machines;
  const tokens = addTokens(site, identity);
  const install = addonInstaller(site, foundation, tokens, kube);

  const step = <Name extends StepName>(id: string, depends_on: string[], definition: StepDefinition<Name>) =>
    new Step(site.scope, id, { ...definition, meta: { depends_on } }).done.address;
  const each = ({ resource }: Fleet, what: string) => `[for key, machine in ${resource} : ${what}]`;
  const idsOf = (fleet: Fleet) => interpolate(each(fleet, 'machine.id'));
  const listOf = (fleet: Fleet) =>
    interpolate(
      each(
        fleet,
        `{name = machine.label, pool = ${fleet.wanted}[key].pool, resource = "${fleet.resource}[\${jsonencode(key)}]"}`,
      ),
    );
  const secretsOf = ({ resource }: Fleet) => ({
    kube,
    tokens: interpolate(`{for key, machine in ${resource} : machine.label => ${machines.tokenOf('key')}}`),
  });
  const addresses = interpolate(
    `concat(${[controlPlane, workers].map((fleet) => each(fleet, publicAddressOf('machine'))).join(', ')})`,
  );
  const firewall = interpolate(`${network.firewalls.api}.id`);
  const allow = (id: string, after: string[], exactly: boolean) =>
    step(id, after, {
      step: 'linode-allow',

      goal: { firewall, addresses, exactly },
      triggers: [firewall, addresses],
    });
  const workersGoal = {
    workers: listOf(workers),
    cutover: interpolate(site.given('cutover', withAddonsAllowed(site.settings))),
  };

  const allowed = allow('allow_new_nodes', [machines.backends], false);
  const members = step('control_plane', [allowed], {
    step: 'linode-control-plane',
    covers: [controlPlane.resource, machines.backends],
    goal: {
      ...workersGoal,
      version: versions.controlPlane,
      members: listOf(controlPlane),
      origin,
      founding: interpolate(`contains(keys(${controlPlane.wanted}), ${origin}.output.founder)`),
    },
    secrets: secretsOf(controlPlane),
    triggers: idsOf(controlPlane),
  });

  const settings = {
    sshKeys: interpolate(machines.sshKeys),
    secrets: {
      [BACKUPS_SECRET]: backups ? { settings: interpolate(`jsonencode(${toHcl(backups.saving)})`) } : null,
      ...tokenSecrets(tokens),
    },
  };
  const configured = step('settings', [members], {
    step: 'linode-settings',

    goal: {},
    secrets: { kube, ...settings },
    triggers: [interpolate(`${origin}.id`), unmarked(`sha256(jsonencode(${toHcl(settings)}))`)],
  });

  // Destroyed after the cloud controller, which would otherwise make its NodeBalancers again.
  const teardown = new Step(site.scope, 'teardown', {
    step: 'linode-teardown',
    goal: { tag: interpolate(identity.tag), volumePrefix: interpolate(identity.volumePrefix) },
    onCreate: false,
    onDestroy: 'fail',
  }).done.address;
  const calico = site.settings.addons.calico && `helm_release.${site.prefix}_calico`;
  const moved = step('workers', [configured, ...install('first', [configured, teardown])], {
    step: 'linode-workers',
    covers: [workers.resource],
    goal: { ...workersGoal, ...(calico && { calico: true }) },
    secrets: secretsOf(workers),
    triggers: [
      interpolate(`${origin}.id`),
      idsOf(workers),
      ...(calico ? [unmarked(`sha256(jsonencode([${calico}.version, ${calico}.values]))`)] : []),
    ],
  });
  return [allow('forget_old_nodes', [moved], true), ...install('last', [moved])];
}
