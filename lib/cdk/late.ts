import { Lazy, Token } from 'cdktf';
import type { Json } from '../util/json';

/**
 * What `write` makes of `value` once its tokens have become Terraform expressions.
 * `toHcl` needs this: given a token, it would take apart the marker that cdktf finds it by.
 */
export function late<Value extends Json>(value: Value, write: (resolved: Value) => Json): string {
  return Token.asString(Lazy.anyValue({ produce: (context) => write(context.resolve(value) as Value) }));
}
