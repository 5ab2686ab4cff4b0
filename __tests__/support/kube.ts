// A cluster in memory, for the code that runs at apply time. It has no controllers: a test plays their part.
import timers from 'node:timers/promises';
import { Kube } from '../../lib/runtime/kube/client';
import { pathOf } from '../../lib/runtime/kube/paths';

/** The real client, with its requests answered from a map of objects by path. */
export class FakeKube extends Kube {
  /** A string is served as it is, like a pod's log. */
  readonly objects = new Map<string, any>();
  /** Every request but a GET, with the time at which it came. */
  readonly writes = [];

  constructor(...objects) {
    super({ host: 'cluster.invalid' }, {});
    this.lastOutage = -Infinity;
    this.put(...objects);
  }

  /** Adds objects, or replaces those of the same name. */
  put(...objects) {
    for (const object of objects) this.objects.set(pathOf(object.kind, object.metadata), object);
  }

  all(kind) {
    return [...this.objects.values()].filter((object) => object.kind === kind);
  }

  names(kind) {
    return this.all(kind).map(({ metadata }) => metadata.name);
  }

  async send(method, url, body?) {
    const [path, search] = url.split('?');
    const query = new URLSearchParams(search);
    const stored = this.objects.get(path);
    const answer = (value, status = 200) => ({
      status,
      body: typeof value === 'string' ? value : JSON.stringify(value),
    });
    if (method !== 'GET') this.writes.push({ method, path, body, at: Date.now() });

    // Only a list asks for pages.
    if (query.has('limit')) return answer({ items: this.select(path, query), metadata: {} });
    if (method === 'POST') {
      const name = body.metadata.name ?? body.metadata.generateName + this.writes.length;
      const created = mergePatch(body, { metadata: { name } });
      this.objects.set(`${path}/${name}`, created);
      return answer(created, 201);
    }
    if (stored === undefined) return answer('not found', 404);
    if (body?.preconditions && body.preconditions.uid !== stored.metadata.uid) return answer('another uid', 409);
    if (method === 'PUT') this.objects.set(path, body);
    if (method === 'PATCH') this.objects.set(path, mergePatch(stored, body));
    if (method === 'DELETE') this.remove(path, body);
    return answer(this.objects.get(path) ?? stored);
  }

  private select(collection, query) {
    const terms = (name) => query.get(name)?.split(',').filter(Boolean) ?? [];
    const field = (object, key) => key.split('.').reduce((value, step) => value?.[step], object);
    return [...this.objects]
      .filter(([path]) => [path, path.replace(/\/namespaces\/[^/]+(?=\/)/, '')].map(parentOf).includes(collection))
      .map(([, object]) => object)
      .filter((object) => terms('labelSelector').every((term) => holds(term, (key) => object.metadata.labels?.[key])))
      .filter((object) => terms('fieldSelector').every((term) => holds(term, (key) => field(object, key))));
  }

  private remove(path, { propagationPolicy }) {
    const { uid } = this.objects.get(path).metadata;
    this.objects.delete(path);
    for (const [other, { metadata }] of this.objects) {
      if (!metadata?.ownerReferences?.some((owner) => owner.uid === uid)) continue;
      if (propagationPolicy === 'Orphan') delete metadata.ownerReferences;
      else this.remove(other, {});
    }
  }
}

const parentOf = (path) => path.slice(0, path.lastIndexOf('/'));

function holds(term, valueOf) {
  const match = /^(!?)([\w./-]+)(?:(!?=)(.*))?$/.exec(term);
  if (!match) throw new Error(`FakeKube does not read the selector ${term}.`);
  const [, not, key, operator, value] = match;
  return operator ? (valueOf(key) === value) === (operator === '=') : (valueOf(key) === undefined) === (not === '!');
}

/** A JSON merge patch: maps merge, null removes, and all else replaces. */
export function mergePatch(target, patch) {
  if (typeof patch !== 'object' || Array.isArray(patch) || patch instanceof Date) return patch;
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else if (value !== undefined) result[key] = mergePatch(result[key], value);
  }
  return result;
}

/** An object as it runs in the namespace `shop`. Its uid is `KIND/NAME`. */
export const live = (kind, name, rest = {}) =>
  mergePatch({ kind, metadata: { name, namespace: 'shop', uid: `${kind}/${name}` } }, rest);

export const ownedBy = (kind, name) => ({
  ownerReferences: [{ kind, name, uid: `${kind}/${name}`, controller: true }],
});

export const READY = { conditions: [{ type: 'Ready', status: 'True' }] };

/** Gives each test of a file a fake clock that starts at 0. Returns the lines that the code under test prints. */
export function useFakeClock() {
  const said = [];
  beforeEach(() => {
    said.length = 0;
    jest.useFakeTimers({ now: 0, doNotFake: ['nextTick'] });
    // Jest's fake timers do not reach this module.
    jest.spyOn(timers, 'setTimeout').mockImplementation((delay) => new Promise((done) => setTimeout(done, delay)));
    jest.spyOn(process.stderr, 'write').mockImplementation((line) => said.push(String(line).trimEnd()) > 0);
  });
  afterEach(() => {
    jest.useRealTimers();
    jest.restoreAllMocks();
  });
  return said;
}

/** Runs the fake clock until some work ends. Gives the second at which it did, and its error's message if it failed. */
export async function outcomeOf(work) {
  let outcome;
  const end = (error?) => (outcome = { seconds: Date.now() / 1000, error: error?.message });
  work.then(() => end(), end);
  await jest.advanceTimersByTimeAsync(0);
  while (!outcome) await jest.advanceTimersByTimeAsync(1000);
  return outcome;
}
