import type { z } from 'zod';

export type Issue = z.core.$ZodIssue;

/** Of the forms that a value may take, the complaints of the one that it comes nearest to. */
export function likeliest(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const [nearest] = issue.errors.filter((form) => !form.some(isWrongShape)).sort((a, b) => weight(a) - weight(b));
  return nearest?.flatMap((inner) => likeliest({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

export function isWrongShape(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.every((form) => form.some(isWrongShape));
  // A form that only TypeScript can give, such as a construct, fails with zod's bare message.
  return issue.code === 'invalid_type' || issue.code === 'invalid_value' || issue.message === 'Invalid input';
}

function weight(issues: readonly Issue[]): number {
  return issues.reduce((sum, issue) => sum + (issue.code === 'unrecognized_keys' ? issue.keys.length : 1), 0);
}
