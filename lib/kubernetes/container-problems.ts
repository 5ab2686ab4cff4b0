// The API server accepts these mistakes, so without this check they show only when a pod fails to start.
import { blocksOf, type Json, type JsonObject } from '../util/json';

/** Linux's limit on one argument, or one `NAME=value`, with the NUL that ends it. */
const ARGUMENT_BYTES = 128 * 1024;

interface ContainerProblem {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** Why a container, in the API's spelling, could never start. No message quotes a value, which may be a secret. */
export function containerProblems({ image, env, command, args }: JsonObject): ContainerProblem[] {
  const problems: ContainerProblem[] = [];
  const check = (path: ContainerProblem['path'], subject: string, text: string) => {
    const bytes = Buffer.byteLength(text);
    if (text.includes('\0'))
      problems.push({ path, message: `${subject} holds a NUL, which no process can be given. Remove it.` });
    if (bytes < ARGUMENT_BYTES) return;
    problems.push({
      path,
      message: `${subject} takes ${bytes} bytes, and Linux allows ${ARGUMENT_BYTES - 1}. Mount it as a file.`,
    });
  };
  // An image that is only a space is a placeholder, which OpenShift's image triggers fill in.
  if (typeof image === 'string' && image.trim() && /[\s\p{Cc}]/u.test(image))
    problems.push({ path: ['image'], message: 'an image name cannot hold spaces or control characters. Remove them.' });
  for (const [index, { name, value = '' }] of blocksOf(env).entries())
    check(['env', index], `the variable ${JSON.stringify(name)}`, `${String(name)}=${String(value)}`);
  for (const [field, words] of Object.entries<Json>({ command, args }))
    for (const [index, word] of [words ?? []].flat().entries()) check([field, index], 'this argument', String(word));
  return problems;
}
