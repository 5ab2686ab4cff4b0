// The names and types of Kubernetes' own fields. scripts/kubernetes-schema.sh writes the data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * `string`, `integer`, `number`, `boolean`, `Quantity`, `IntOrString` or `any`; `(A|B)` for a choice of words; the name
 * of one of the schema's `types`; or any of these with `[]` for a list of it, or `{}` for a map.
 */
export type TypeName = string;

interface Schema {
  /** As in "1.34". */
  readonly version: string;
  /** By `API_VERSION KIND`. */
  readonly kinds: Readonly<Record<string, TypeName>>;
  readonly types: Readonly<Record<string, Readonly<Record<string, TypeName>>>>;
}

let loaded: Schema | undefined;

/** It is read on first use, since most commands never need it. */
export function schema(): Schema {
  return (loaded ??= JSON.parse(readFileSync(join(__dirname, 'schema.json'), 'utf8')) as Schema);
}
