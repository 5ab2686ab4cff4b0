import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { PlainResource } from '../../cdk/plain-resource';
import { terraformName } from '../../cdk/terraform-name';
import { userJson } from '../../cdk/text';
import { MANIFEST } from '../../kubernetes/kube-object';
import { providerName, toProvider } from '../../kubernetes/spelling';
import type { Json, JsonObject } from '../../util/json';
import { manifestAttributes } from './manifest-resource';
import { checkProviderFields } from './provider-fields';
import type { WorkloadProps } from './workload-props';

interface PodOwner extends JsonObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: JsonObject;
  readonly spec: JsonObject;
}

type Props = Pick<WorkloadProps, 'asManifest' | 'dependsOn' | 'provider'> & { pod?: object; container?: object };

/** Declares a Deployment, a Job or a CronJob. It and its `pod` are in the API's spelling. */
export function declarePodOwner(owner: Construct, id: string, object: PodOwner, pod: JsonObject, props: Props) {
  const { asManifest, provider, dependsOn } = props;
  const declare = (type: string, attributes: JsonObject) =>
    new PlainResource(owner, id, { type, name: terraformName(owner), attributes, provider, dependsOn });
  if (asManifest) {
    const whole = withoutUndefined(object);
    return declare(MANIFEST, manifestAttributes({ ...object, object: whole }, userJson(whole) as JsonObject));
  }
  if (Object.keys({ ...props.pod, ...props.container }).length > 0)
    checkProviderFields(owner, toProvider(pod) as JsonObject);
  const attributes = userJson({ metadata: object.metadata, spec: toProvider(object.spec) }) as JsonObject;
  return declare(`kubernetes_${providerName(object.kind)}_v1`, attributes);
}

function withoutUndefined(value: JsonObject): JsonObject {
  const clean = (item: Json): Json => {
    if (typeof item !== 'object' || item === null || Token.isUnresolved(item)) return item;
    return Array.isArray(item) ? item.map(clean) : withoutUndefined(item);
  };
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, clean(item)]])),
  );
}
