// Checks requests against AWS's own model of the EKS API, which botocore ships beside moto.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS } from '../process';

const MODEL = 'moto/lib/python3.12/site-packages/botocore/data/eks/2017-11-01/service-2.json';
const { operations, shapes } = JSON.parse(readFileSync(join(LAB_TOOLS, MODEL), 'utf8'));

/** An error as EKS gives it. */
export class Refusal extends Error {
  constructor(
    readonly type,
    message,
  ) {
    super(message);
  }
}

export function refuseIf(broken, message, type = 'InvalidParameterException') {
  if (broken) throw new Refusal(type, message);
}

/** The operation that a request is for, and all its parameters, wherever in the request they are. */
export function readRequest(method, { pathname, searchParams }: URL, body) {
  for (const { name, http, input } of Object.values<any>(operations)) {
    const pattern = RegExp(`^${http.requestUri.replace(/\{(\w+)\+?\}/g, '(?<$1>[^/]+)')}$`);
    const match = http.method === method && pattern.exec(pathname);
    if (!match) continue;
    const parameters = { ...body };
    for (const [key, { location, locationName, shape }] of Object.entries<any>(shapes[input.shape].members)) {
      if (location === 'uri') parameters[key] = decodeURIComponent(match.groups[locationName]);
      if (location !== 'querystring' || !searchParams.has(locationName)) continue;
      const texts = searchParams.getAll(locationName);
      const { type } = shapes[shape];
      parameters[key] = type === 'list' ? texts : type === 'string' ? texts[0] : JSON.parse(texts[0]);
    }
    check(parameters, input.shape, name);
    return { operation: name, parameters };
  }
  throw new Refusal('UnknownOperationException', `${method} ${pathname}`);
}

function check(value, name, place) {
  const { type, members, member, key, value: entry, required = [], min, max, enum: choices } = shapes[name];
  const kind = { structure: 'object', map: 'object', list: 'object', integer: 'number' }[type] ?? type;
  refuseIf(typeof value !== kind || Array.isArray(value) !== (type === 'list'), `${place} is not a ${type}`);
  const size = type === 'integer' ? value : Object.keys(value).length;
  refuseIf(size < min || size > max, `${place} is outside ${min} to ${max}`);
  refuseIf(choices && !choices.includes(value), `${place} is not one of ${choices}`);
  for (const field of required) refuseIf(value[field] === undefined, `${place}.${field} is missing`);
  for (const [field, inner] of kind === 'object' ? Object.entries(value) : []) {
    refuseIf(members && !members[field], `${place}.${field} is unknown`);
    if (key) check(field, key.shape, `${place}.${field}`);
    check(inner, (members?.[field] ?? member ?? entry).shape, `${place}.${field}`);
  }
}
