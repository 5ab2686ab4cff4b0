import { parse } from '@cdktf/hcl2json';
import { messageOf, type Problem } from '../../util/errors';
import { LIMITS } from '../../util/limits';
import { jsonNesting, tooDeep } from '../../util/nesting';
import { isSymbol, tokenize } from './tokens';

const QUOTED_KEY = /Argument names must not be quoted/;

/** The first syntax error in a Terraform file, if it has one. */
export async function syntaxProblems(file: string, text: string): Promise<Problem[]> {
  if (file.endsWith('.tf') && text.trim().includes('\r') && !text.trim().includes('\n')) {
    const message = 'Its lines end in CR alone, so Terraform reads it as one line. Save it with LF or CRLF.';
    return [{ where: file, message }];
  }
  if (depthOf(file, text) > LIMITS.nesting) return [{ where: file, message: tooDeep() }];
  try {
    if (file.endsWith('.json')) JSON.parse(text);
    else await parse('file', text);
    return [];
  } catch (error) {
    if (file.endsWith('.json')) {
      // The parser's own message quotes the text, which may hold a secret.
      const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
      const line = offset ? `:${text.slice(0, Number(offset)).split('\n').length}` : '';
      return [{ where: file + line, message: 'This is not valid JSON. terraform validate shows the place.' }];
    }
    const [, line, cause] =
      /^parse config: \[file:(\d+),[\d,-]+: (.*?)(?: file:\d+,[\d,-]+: |\]$)/s.exec(messageOf(error)) ?? [];
    // Any other failure is in making JSON, which is not asked of it here.
    if (!cause) return [];
    const fix = QUOTED_KEY.test(cause) ? 'If this block is a map, put = after its name, as in labels = { … }.' : '';
    return [
      {
        where: `${file}:${line}`,
        message: [cause.replace(/ at file:(\d+)[\d,-]+/, ' at line $1'), fix].join(' ').trim(),
      },
    ];
  }
}

/** Measured before parsing, since the parser recurses without bound. */
function depthOf(file: string, text: string): number {
  if (file.endsWith('.json')) return jsonNesting(Buffer.from(text)).deepest;
  let [depth, deepest] = [0, 0];
  try {
    for (const token of tokenize(text)) {
      if (isSymbol(token, '(', '[', '{')) deepest = Math.max(deepest, ++depth);
      else if (isSymbol(token, ')', ']', '}')) depth--;
    }
    return deepest;
  } catch (error) {
    // Templates inside templates, deep enough to fill the stack.
    if (error instanceof RangeError) return Infinity;
    throw error;
  }
}
