import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { z } from 'zod';
import { InputError } from '../core/errors';

/** `schema`, or a token standing in for such a value. Terraform checks a token once it knows its value. */
export function orToken<Schema extends z.ZodType>(schema: Schema) {
  const checked = z.custom<z.output<Schema>>().superRefine((value, context) => {
    if (Token.isUnresolved(value)) return;
    for (const issue of schema.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
  });
  // Editors still see the plain schema.
  const { $schema, ...plain } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return checked.meta(plain) as z.ZodType<z.output<Schema>, z.input<Schema>>;
}

/** Checks a construct's props, and reports every problem under the construct's path. */
export function parseProps<Schema extends z.ZodType>(
  construct: Construct,
  schema: Schema,
  props: unknown,
): z.output<Schema> {
  const result = schema.safeParse(props);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.flatMap(pointed).map(({ path, message }) => ({
      where: construct.node.path,
      message: path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    })),
  );
}

/** A union says only "Invalid input". If the value has the type of just one choice, that choice says what is wrong. */
function pointed(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const isMismatch = ({ code, path }: z.core.$ZodIssue) =>
    path.length === 0 && /^invalid_(type|value|union)$/.test(code);
  const choices = issue.errors.map((issues) => issues.flatMap(pointed)).filter((issues) => !issues.some(isMismatch));
  const [best] = choices.sort((a, b) => a.length - b.length);
  return best?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
