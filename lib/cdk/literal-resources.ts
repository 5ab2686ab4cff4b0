// cdktf searches each resource for tokens three times, which is most of a large synth. Most of ours hold none.
import { blocksOf, type JsonObject } from '../util/json';

/** What `TerraformResource.toTerraform` gives. */
interface Fragment {
  readonly resource?: Record<string, JsonObject>;
}

/** Every token that is written as text has one of these in it. */
const MAY_BE_TOKEN = /Token|e\+\d{3}/;

let setAside: Fragment[] | undefined;

/** What a resource gives to its stack: nothing, if the stack is setting literal ones aside and this is one. */
export function unlessSetAside(fragment: Fragment): Fragment {
  // Such as `moved` and `import`.
  const { resource, ...otherBlocks } = fragment;
  if (!setAside || Object.values(otherBlocks).some(Boolean) || !isLiteral(resource)) return fragment;
  setAside.push(fragment);
  return {};
}

/** Runs one of cdktf's walks over a stack with the literal resources set aside. */
export function withoutLiterals<Result>(walk: () => Result): { result: Result; literals: readonly Fragment[] } {
  const literals: Fragment[] = (setAside = []);
  try {
    return { result: walk(), literals };
  } finally {
    setAside = undefined;
  }
}

/** Resolves the other resources, and adds the literal ones as they are. */
export function bypassingLiterals(resolve: () => JsonObject): JsonObject {
  const { result: configuration, literals } = withoutLiterals(resolve);
  for (const [type, named] of literals.flatMap(({ resource = {} }) => Object.entries(resource))) {
    const resources = blocksOf(configuration.resource)[0] ?? (configuration.resource = {});
    Object.assign((resources[type] ??= {}), named);
  }
  return configuration;
}

/** In doubt it says no, which only costs time. */
function isLiteral(value: unknown): boolean {
  if (typeof value === 'string') return !MAY_BE_TOKEN.test(value);
  // Tokens that are written as numbers are negative.
  if (typeof value === 'number') return value >= 0;
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  if (Array.isArray(value)) return value.every((item) => item !== undefined && isLiteral(item));
  if (value.constructor?.name !== 'Object') return false;
  for (const key in value) if (!isLiteral(key) || !isLiteral(value[key as keyof object])) return false;
  return true;
}
