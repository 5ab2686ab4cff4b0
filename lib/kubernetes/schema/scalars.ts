import type { TypeName } from '.';
import type { Json } from '../../util/json';

/** A decimal number, with a decimal suffix, a binary one or an exponent. */
const QUANTITY = /^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;

/**
 * Why a value is not of a scalar type, as the end of a sentence. With `converted`, text and numbers may stand for each
 * other, as they do in Terraform. No message quotes the value, which may be a secret.
 */
export function scalarProblem(type: TypeName, value: Json, converted: boolean): string | undefined {
  const isText = typeof value === 'string';
  const wanted = (name: string, fits: RegExp) => {
    if (typeof value === 'object' || !fits.test(String(value))) return `must be ${name}.`;
    return isText && !converted ? `must be ${name}. Write it with no quotes.` : undefined;
  };
  switch (type) {
    case 'integer':
    case 'number':
      return typeof value === 'number' && type === 'integer'
        ? wanted('a whole number', /^-?\d+$/)
        : wanted('a number', /^-?\d+(\.\d+)?$/);
    case 'boolean':
      return wanted('true or false', /^(true|false)$/);
    case 'IntOrString':
      return isText || Number.isInteger(value) ? undefined : 'must be a whole number or text.';
    case 'Quantity':
      return typeof value === 'number' || (isText && QUANTITY.test(value.trim()))
        ? undefined
        : 'must be a quantity, such as 2, 500m, 64Mi or 1G, with no space.';
    default:
      if (typeof value === 'object') return 'must be text.';
      return isText || converted ? undefined : 'must be text. Quote it.';
  }
}
