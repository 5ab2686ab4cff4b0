import { literalText } from '../terraform/template';
import { blocksOf, isObject, stringsIn, type Json } from '../util/json';

const CREDENTIALS = ['token', 'password', 'client_key', 'client_certificate'];
/** The words by which the clouds' login commands are asked for a token. */
const SUBCOMMAND = /^(ce|cluster|eks|exec-credential|(generate-|get-)?token|kubeconfig|kubernetes|oidc-login)$/;
/** Their flags whose value says where to log in, or as whom, and proves nothing. */
const NAMING_FLAG =
  /^(-[ir]|--(cluster(-name|-id)?|region|profile|role(-arn)?|output|login|environment|(server|tenant|client)-id))$/;

/**
 * Whether a provider's connection must stay out of state and of a process's arguments. A secret can go under any
 * name, so all that is not known to be harmless counts as one, and so does a block or a list that an expression makes.
 */
export function mayHoldCredential(connection: Json): boolean {
  if (!isObject(connection)) return true;
  return (
    CREDENTIALS.some((name) => connection[name] != null) ||
    stringsIn(connection.proxy_url).some((url) => literalText(url)?.includes('@') ?? true) ||
    !isHarmlessPlugin(connection.exec)
  );
}

function isHarmlessPlugin(exec: Json): boolean {
  return typeof exec !== 'string' && blocksOf(exec).every(({ env, args }) => env == null && areHarmless(args ?? []));
}

function areHarmless(args: Json): boolean {
  if (!Array.isArray(args)) return false;
  return args.map(String).every((arg, at, all) => {
    const [flag = ''] = arg.split('=');
    const isValue = !arg.startsWith('-') && NAMING_FLAG.test(all[at - 1] ?? '');
    return isValue || SUBCOMMAND.test(arg) || NAMING_FLAG.test(flag);
  });
}
