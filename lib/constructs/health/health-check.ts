import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import type { z } from 'zod';
import { named } from '../../cdk/after';
import { intend } from '../../cdk/declarations';
import { fingerprint } from '../../cdk/fingerprint';
import { late } from '../../cdk/late';
import { metaProps } from '../../cdk/object-props';
import type { PlainResource } from '../../cdk/plain-resource';
import { parseProps } from '../../cdk/props';
import { RolloutStack } from '../../cdk/rollout-stack';
import { Step } from '../../cdk/step';
import { terraformName } from '../../cdk/terraform-name';
import { interpolate, toHcl } from '../../terraform/template';
import { throwIfAny } from '../../util/errors';
import { goalOf, ONE_PROBE, probesIn } from './check-props';
import { healthCheckProps, type HealthCheckProps } from './health-check-props';

const allProps = healthCheckProps.extend({ provider: metaProps.provider });

/** Holds an apply until something is healthy, and does so again each time that what it guards changes. */
export class HealthCheck extends Construct {
  /** Changes exactly when the definition of a guarded resource does. */
  readonly fingerprint: string;
  /** Complete once the check has passed. Put it in a `dependsOn`. */
  readonly done: PlainResource;

  constructor(scope: Construct, id: string, given: HealthCheckProps) {
    super(scope, id);
    const stack = RolloutStack.around(this);
    const props = parseProps(this, allProps, given);
    throwIfAny(conflictsIn(props, stack).map((message) => ({ where: this.node.path, message })));

    const { guards, host, ssh, kubernetes: pods, provider, http: asked, ...rest } = props;
    const { url, headers, ...http } = asked ?? {};
    const kubernetes = pods && { ...pods, namespace: pods.namespace ?? stack.namespace };
    const name = terraformName(this);
    const connection = kubernetes && { local: `evenkeel_connection_${name}`, provider: provider?.fqn };
    const question = goalOf({ http, tcp: rest.tcp, command: rest.command, url, host, kubernetes, ssh: ssh?.url });
    this.fingerprint = fingerprint(this, 'guards', guards);

    const { resource, done } = new Step(this, 'check', {
      step: 'health-check',
      goal: goalOf({ name, check: { ...rest, http: asked && http }, url, host, ssh, kubernetes }),
      secrets: { ...goalOf({ headers }), ...(connection && { kube: interpolate(`local.${connection.local}`) }) },
      triggers: [this.fingerprint, late(question, (resolved) => interpolate(`sha256(jsonencode(${toHcl(resolved)}))`))],
    });
    intend(resource, () => ({
      title: `the check ${name}`,
      guards: guards.map((guard) => named(this, guard)),
      connection,
    }));
    this.done = done;
  }
}

function conflictsIn(props: z.output<typeof allProps>, stack: TerraformStack): string[] {
  const { guards, http, command, host, ssh, kubernetes } = props;
  const pods = [kubernetes?.deployment, kubernetes?.service, Object.keys(kubernetes?.selector ?? {})[0]].filter(
    Boolean,
  );
  const foreign = guards.some((guard) => typeof guard !== 'string' && TerraformStack.of(guard) !== stack);
  return [
    probesIn(props) !== 1 && `${ONE_PROBE}.`,
    foreign && 'guards: one is in another stack. Put the check in that stack.',
    http && !http.url && !http.port && 'http: give url or port.',
    http?.url && (host ?? http.port ?? http.path ?? http.scheme) && 'http.url: it sets host, scheme, port and path.',
    kubernetes && (host ?? ssh ?? http?.url) && 'kubernetes: it says where to check. Remove host, ssh and http.url.',
    kubernetes && pods.length !== 1 && 'kubernetes: give exactly one of deployment, service and selector.',
    command && host && 'host: a command has none. To run it on another machine, set ssh.',
  ].filter((problem): problem is string => typeof problem === 'string' && problem !== '');
}
