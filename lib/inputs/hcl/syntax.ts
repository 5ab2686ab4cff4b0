import { parse } from '@cdktf/hcl2json';
import { messageOf, type Problem } from '../../core/errors';

const QUOTED_KEY = /Argument names must not be quoted/;

/** The first syntax error in a Terraform file, if it has one. */
export async function syntaxProblems(file: string, text: string): Promise<Problem[]> {
  if (file.endsWith('.tf') && text.trim().includes('\r') && !text.trim().includes('\n')) {
    const message = 'Its lines end in CR alone, so Terraform reads it as one line. Save it with LF or CRLF.';
    return [{ where: file, message }];
  }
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
