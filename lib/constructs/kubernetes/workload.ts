import { Token } from 'cdktf';
import { Construct } from 'constructs';
import type { z } from 'zod';
import { rollAfter } from '../../cdk/after';
import { intend } from '../../cdk/declarations';
import { metaProps, nameOrId } from '../../cdk/object-props';
import { PlainResource } from '../../cdk/plain-resource';
import { parseProps } from '../../cdk/props';
import { keepState } from '../../cdk/rename';
import { RolloutStack } from '../../cdk/rollout-stack';
import { terraformName } from '../../cdk/terraform-name';
import { userJson } from '../../cdk/text';
import { toAnnotations } from '../../contracts/settings';
import { LABEL } from '../../kubernetes/limits';
import { toProvider } from '../../kubernetes/spelling';
import { throwIfAny } from '../../util/errors';
import type { JsonObject } from '../../util/json';
import { addPodIdentity } from '../eks/pod-identity';
import { HealthCheck } from '../health/health-check';
import { declarePodOwner } from './pod-owner';
import { podSpecOf, PORT_NAME } from './pod-spec';
import { type ParsedWorkload, workloadProps, type WorkloadProps } from './workload-props';

export { workloadProps };

const allProps = workloadProps.extend(metaProps);
const SELECTOR_LABEL = 'app.kubernetes.io/name';

/** A Deployment, with its Service, disruption budget and autoscaler. The stack's passes make it roll safely. */
export class Workload extends Construct {
  readonly name: string;
  readonly namespace: string;
  /** The labels that select its pods, and that no other prop changes. */
  readonly selector: Readonly<Record<string, string>>;
  readonly deployment: PlainResource;
  readonly service?: PlainResource;
  readonly disruptionBudget?: PlainResource;
  readonly autoscaler?: PlainResource;
  readonly healthCheck?: HealthCheck;
  private readonly props: z.output<typeof allProps>;

  constructor(scope: Construct, id: string, props: WorkloadProps) {
    super(scope, id);
    this.props = parseProps(this, allProps, props);
    throwIfAny(conflictsIn(this.props).map((message) => ({ where: this.node.path, message })));
    this.name = nameOrId(this, this.props.name, LABEL);
    this.namespace = this.props.namespace ?? RolloutStack.around(this).namespace;
    this.selector = { [SELECTOR_LABEL]: this.name };
    if (this.props.podIdentity) {
      const pods = { ...this.props, name: this.name, namespace: this.namespace };
      this.props = { ...this.props, ...addPodIdentity(this, this.props.podIdentity, pods) };
    }

    const { port, service, disruptionBudget, autoscale, healthCheck, provider } = this.props;
    this.deployment = this.addDeployment();
    rollAfter(this, this.deployment, this.props.after);
    if (healthCheck) {
      const kubernetes = { deployment: this.name, namespace: this.namespace };
      this.healthCheck = new HealthCheck(this, 'health', {
        ...healthCheck,
        guards: [this.deployment],
        kubernetes,
        provider,
      });
    }
    if (service && port !== undefined) {
      const ports = [
        { name: PORT_NAME, port: service.port ?? port, targetPort: PORT_NAME, nodePort: service.nodePort },
      ];
      this.service = this.add('service', 'kubernetes_service_v1', { type: service.type, ports }, service.annotations, {
        selector: this.selector,
      });
      intend(this.service, () => ({ fixedSelector: true }));
    }
    if (disruptionBudget) {
      const spec = { ...disruptionBudget, selector: { matchLabels: this.selector } };
      this.disruptionBudget = this.add('budget', 'kubernetes_pod_disruption_budget_v1', spec);
    }
    if (autoscale) {
      const { cpuPercent, ...bounds } = autoscale;
      this.autoscaler = this.add('autoscaler', 'kubernetes_horizontal_pod_autoscaler_v2', {
        ...bounds,
        scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: this.name },
        metrics: [
          {
            type: 'Resource',
            resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: cpuPercent } },
          },
        ],
      });
    }
    keepState(this, this.props);
  }

  private addDeployment(): PlainResource {
    const { props, selector } = this;
    const pod = podSpecOf(this, props, this);
    const annotations = { ...props.annotations, ...toAnnotations(props.rollout) };
    const spec = {
      replicas: props.autoscale ? undefined : (props.replicas ?? 1),
      selector: { matchLabels: selector },
      template: {
        metadata: { labels: { ...props.labels, ...selector }, annotations: props.podAnnotations },
        spec: pod,
      },
    };
    const object = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: this.metadata(annotations), spec };
    return declarePodOwner(this, 'deployment', object, pod, props);
  }

  /** `spec` is in the API's spelling; `verbatim` is added to it as it is. */
  private add(
    id: string,
    type: string,
    spec: JsonObject,
    annotations?: JsonObject,
    verbatim: JsonObject = {},
  ): PlainResource {
    const { provider, dependsOn } = this.props;
    const attributes = userJson({
      metadata: this.metadata(annotations),
      spec: { ...(toProvider(spec) as JsonObject), ...verbatim },
    }) as JsonObject;
    return new PlainResource(this, id, { type, name: terraformName(this), attributes, provider, dependsOn });
  }

  private metadata(annotations: JsonObject = {}): JsonObject {
    const { name, namespace, selector } = this;
    return {
      name,
      namespace,
      labels: { ...this.props.labels, ...selector },
      ...(Object.keys(annotations).length > 0 && { annotations }),
    };
  }
}

function conflictsIn({
  port,
  service,
  replicas,
  autoscale,
  readinessPath,
  labels,
  resources,
  container,
}: ParsedWorkload): string[] {
  const bounds =
    autoscale && ![autoscale.minReplicas, autoscale.maxReplicas].some(Token.isUnresolved) ? autoscale : undefined;
  const requestsCpu = resources?.requests?.cpu ?? resources?.limits?.cpu ?? container.resources;
  const rules: [broken: unknown, message: string][] = [
    [autoscale && replicas !== undefined, 'replicas: the autoscaler sets the count. Use autoscale.minReplicas.'],
    [bounds && bounds.minReplicas > bounds.maxReplicas, 'autoscale: minReplicas is above maxReplicas.'],
    [autoscale && !requestsCpu, 'autoscale: its target is a share of the CPU request. Set resources.requests.cpu.'],
    [
      port === undefined && service && Object.keys(service).length > 0,
      'service: set port, for the Service to send to.',
    ],
    [port === undefined && readinessPath, 'readinessPath: set port, for the probe to ask.'],
    [
      service && service.nodePort && (service.type ?? 'ClusterIP') === 'ClusterIP',
      'service.nodePort: set service.type to NodePort or LoadBalancer.',
    ],
    [SELECTOR_LABEL in labels, `labels: ${SELECTOR_LABEL} is the selector, and follows name.`],
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => message);
}
