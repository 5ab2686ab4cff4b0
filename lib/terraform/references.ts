import { closingQuote, parseTemplate, type TemplatePart } from './template';

/** HCL code with the text inside its strings blanked out, so that a search finds only references. */
export function withoutText(code: string): string {
  let result = '';
  let at = 0;
  for (let open = code.indexOf('"'); open !== -1; open = code.indexOf('"', at)) {
    const close = closingQuote(code, open + 1);
    const inside = parseTemplate(code.slice(open + 1, close)).map(blank);
    result += `${code.slice(at, open)}"${inside.join('')}"`;
    at = close + 1;
  }
  return result + code.slice(at);
}

function blank({ type, source }: TemplatePart): string {
  if (type !== 'text') return `  ${withoutText(source)} `;
  // Parsing took one character from each escape.
  return ' '.repeat(source.length + (source.match(/[$%]\{/g)?.length ?? 0));
}

/** Replaces each match of a global `pattern` that is outside the code's strings. */
export function replaceInCode(code: string, pattern: RegExp, replace: (...groups: string[]) => string): string {
  let result = '';
  let at = 0;
  for (const match of withoutText(code).matchAll(new RegExp(pattern, 'dg'))) {
    const groups = Array.from(match.indices ?? [], (range) => (range ? code.slice(...range) : ''));
    result += code.slice(at, match.index) + replace(...groups);
    at = match.index + match[0].length;
  }
  return result + code.slice(at);
}

/** The resources, data sources, locals and modules that some code names. */
export function addressesIn(code: string): string[] {
  return withoutText(code).match(/(?<![\w.-])(?:data\.)?[a-z][\w-]*\.[A-Za-z_][\w-]*/g) ?? [];
}

/** The steps of a plain reference such as `a.b[0].c["d"]`, or undefined for any other expression. */
export function traversalOf(code: string): string[] | undefined {
  const steps: string[] = [];
  const step = /(?:^|\.)([\w-]+)|\[(?:"([^"\\$%]*)"|(\d+|count\.index|each\.key))\]/y;
  while (step.lastIndex < code.length) {
    const match = step.exec(code);
    if (!match) return undefined;
    steps.push(match[1] ?? match[2] ?? match[3] ?? '');
  }
  return steps;
}
