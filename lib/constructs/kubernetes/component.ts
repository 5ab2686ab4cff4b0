import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { metaProps, nameOrId } from '../../cdk/object-props';
import { parseProps } from '../../cdk/props';
import { LABEL } from '../../kubernetes/limits';
import { refuse } from '../../util/errors';
import { blocksOf, type Json } from '../../util/json';
import { didYouMean } from '../../util/suggest';
import { deliver, settle } from './component-parameters';
import {
  type ComponentDefinition,
  componentProps,
  type ComponentProps,
  endpointOptions,
  type EndpointOptions,
} from './component-props';
import { Workload } from './workload';
import type { WorkloadProps } from './workload-props';

const allProps = componentProps.extend(metaProps);
/** A component adds to these maps of its definition. It replaces all other props. */
const MERGED = ['env', 'mounts', 'labels', 'annotations', 'podAnnotations', 'container', 'pod', 'rollout'] as const;

/** One use of a reusable definition: a Workload with its parameters filled in and its endpoints named. */
export class Component extends Construct {
  readonly workload: Workload;
  private readonly endpoints: NonNullable<ComponentDefinition['endpoints']>;
  /** The Service's number for the first endpoint's port, where it has another. */
  private readonly renumbered = new Map<number, number>();

  constructor(scope: Construct, id: string, props: ComponentProps) {
    super(scope, id);
    // The parsed props are not used, because the schema's defaults would hide the definition's values.
    parseProps(this, allProps, props);
    const { definition, parameters = {}, connections = {}, ...own } = props;
    const { description, endpoints = {}, parameters: declared = {}, ...inherited } = definition;
    this.endpoints = endpoints;

    const name = nameOrId(this, own.name, LABEL);
    const { namespace, provider, dependsOn } = own;
    const settings = settle(this, declared, parameters, connections);
    const delivered = deliver(this, settings, { name: `${name}-parameters`, namespace, provider, dependsOn });
    const [port, ...others] = new Set(Object.values(endpoints).map((endpoint) => endpoint.port));
    const merged = combine(inherited, own, delivered);
    const ports = others.map((containerPort) => ({ name: `port-${containerPort}`, containerPort }));
    if (ports.length > 0)
      merged.container = { ...merged.container, ports: [...ports, ...blocksOf(merged.container?.ports as Json)] };

    // The `@` gives its resources the addresses that a Workload of this id would have.
    this.workload = new Workload(this, '@workload', { ...merged, name, port });
    const servicePorts = blocksOf(this.workload.service?.attributes.spec)[0]?.port as Json[] | undefined;
    servicePorts?.push(...ports.map(({ name, containerPort }) => ({ name, port: containerPort, target_port: name })));
    if (port && merged.service && merged.service.port) this.renumbered.set(port, merged.service.port);
  }

  /** The address of one of its endpoints, to give to another component's `connections` or to any other prop. */
  endpoint(name: string, options: EndpointOptions = {}): string {
    const { by } = parseProps(this, endpointOptions, options);
    const { service, name: serviceName, namespace } = this.workload;
    const names = Object.keys(this.endpoints);
    const endpoint = names.includes(name) ? this.endpoints[name] : undefined;
    if (!endpoint)
      refuse(
        this.node.path,
        `${this.node.id} has no endpoint "${name}".${didYouMean(name, names) || ` It has: ${names.join(', ') || 'none'}.`}`,
      );
    if (!service)
      refuse(this.node.path, `${this.node.id} has no Service, so nothing can connect to it. Leave out service: false.`);

    const host = by === 'ip' ? service.getStringAttribute('spec[0].cluster_ip') : `${serviceName}.${namespace}.svc`;
    const port = this.renumbered.get(endpoint.port) ?? endpoint.port;
    const portText = Token.isUnresolved(port) ? Token.asString(Token.asAny(port)) : port;
    return `${endpoint.scheme ? `${endpoint.scheme}://` : ''}${host}:${portText}${endpoint.path ?? ''}`;
  }
}

function combine(...layers: Partial<WorkloadProps>[]): WorkloadProps {
  const given = layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined);
  const combined: Record<string, unknown> = {};
  for (const [prop, value] of given) {
    const adds = (MERGED as readonly string[]).includes(prop);
    combined[prop] = adds ? { ...(combined[prop] as object), ...(value as object) } : value;
    // Each rules the other out, so the later one stands.
    if (prop === 'autoscale' || prop === 'replicas') {
      const rival = prop === 'autoscale' ? 'replicas' : 'autoscale';
      if (!layers.some((layer) => layer[prop] === value && layer[rival] !== undefined)) delete combined[rival];
    }
  }
  return combined as unknown as WorkloadProps;
}
