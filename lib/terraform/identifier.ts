import { sha256 } from '../util/hash';

/** A Terraform name for `text`. Where characters had to go, a hash keeps `a.b` and `a:b` apart. */
export function identifier(text: string): string {
  const plain = text.replace(/[^\w-]/g, '-');
  const distinct = plain === text ? plain : `${plain}_${sha256(text).slice(0, 6)}`;
  return /^[A-Za-z_]/.test(distinct) ? distinct : `_${distinct}`;
}
