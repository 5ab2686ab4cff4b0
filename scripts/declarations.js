// The package's .d.ts files. They hold only the declarations that the entry points lead to, less those marked @internal.
const path = require('node:path');
const ts = require('typescript');
const { ENTRY_POINTS, ROOT } = require('./compiler');

const namesOf = (statement) =>
  ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.map(({ name }) => name.text)
    : [statement.name?.text];

/** The `a` and `b as c` of an import or export statement, or the `* as d` of an import. */
function bindingsOf(statement) {
  const clause = statement.importClause?.namedBindings ?? statement.exportClause ?? statement.importClause;
  return clause && (clause.elements ?? [clause]);
}

const firstName = (name) => (ts.isIdentifier(name) ? name.text : firstName(name.left ?? name.expression));

class Declarations {
  /** For each source file that has been reached: its whole declarations, and the nodes of them that are kept. */
  files = new Map();

  constructor(program) {
    this.program = program;
  }

  open(file) {
    const write = (name, text) =>
      this.files.set(file, { source: ts.createSourceFile(name, text, ts.ScriptTarget.Latest), kept: new Set() });
    if (!this.files.has(file)) this.program.emit(this.program.getSourceFile(file), write, undefined, true);
    return this.files.get(file);
  }

  /** Keeps whatever `name` means in `file`, or with no name all that the file holds, and then all that this uses. */
  keep(file, name) {
    const { source, kept } = this.open(file);
    for (const statement of source.statements) {
      for (const node of bindingsOf(statement) ?? [statement]) {
        if (kept.has(node) || (name && !namesOf(node).includes(name))) continue;
        kept.add(node);
        const original = (node.propertyName ?? node.name)?.text;
        if (node === statement) this.#keepUses(file, node);
        else if (!statement.moduleSpecifier) this.keep(file, original);
        else this.#keepImport(file, statement.moduleSpecifier.text, ts.isNamespaceImport(node) ? undefined : original);
      }
    }
  }

  #keepImport(file, specifier, name) {
    const base = path.resolve(path.dirname(file), specifier);
    const candidates = specifier.startsWith('.') ? [`${base}.ts`, path.join(base, 'index.ts')] : [];
    const target = candidates.find((one) => this.program.getSourceFile(one));
    if (target) this.keep(target, name);
  }

  #keepUses(file, node) {
    const used = node.typeName ?? node.exprName ?? (ts.isExpressionWithTypeArguments(node) && node.expression);
    if (used) this.keep(file, firstName(used));
    if (node.moduleSpecifier) this.#keepImport(file, node.moduleSpecifier.text);
    if (ts.isImportTypeNode(node))
      this.#keepImport(file, node.argument.literal.text, node.qualifier && firstName(node.qualifier));
    ts.forEachChild(node, (child) => this.#keepUses(file, child));
  }
}

function print({ source, kept }) {
  const statements = source.statements.flatMap((statement) => {
    const bindings = bindingsOf(statement);
    const staying = (bindings ?? [statement]).filter((node) => kept.has(node));
    if (staying.length === 0) return [];
    const text = statement.getFullText(source).trim();
    return bindings ? text.replace(/\{.*\}/s, `{ ${staying.map((node) => node.getText(source)).join(', ')} }`) : text;
  });
  // Without `export {}`, a declaration file exports even what its source does not.
  return `${[...statements, 'export {};'].join('\n')}\n`;
}

/** The text of each declaration file, by its path in the package. */
exports.declarations = (program, entryPoints = Object.values(ENTRY_POINTS)) => {
  const reached = new Declarations(program);
  for (const file of entryPoints) reached.keep(file);
  const files = [...reached.files.values()];
  return Object.fromEntries(files.map((file) => [path.relative(ROOT, file.source.fileName), print(file)]));
};
