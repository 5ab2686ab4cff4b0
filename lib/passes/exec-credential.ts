import { blocksOf, type Json } from '../core/json';

/** Flags of the clouds' login commands whose value says where to log in, or as whom, and proves nothing. */
const NAMING_FLAG =
  /^(-[ir]|--(cluster(-name|-id)?|region|profile|role(-arn)?|output|login|environment|(server|tenant|client)-id))$/;
const SUBCOMMAND = /^[a-z][a-z-]*$/;

/**
 * Whether a provider's `exec` block may carry a credential. A secret can go under any name, so all that is not known
 * to be harmless counts as one, and so does a block or a list that an expression makes.
 */
export function execMayHoldCredential(exec: Json): boolean {
  return typeof exec === 'string' || blocksOf(exec).some(({ env, args }) => env != null || !areHarmless(args ?? []));
}

function areHarmless(args: Json): boolean {
  if (!Array.isArray(args)) return false;
  return args.map(String).every((arg, at, all) => {
    const [flag = ''] = arg.split('=');
    return SUBCOMMAND.test(arg) || NAMING_FLAG.test(flag) || NAMING_FLAG.test(all[at - 1] ?? '');
  });
}
