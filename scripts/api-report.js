// evenkeel.api.txt: all that a user's code or script can name, sorted, one thing a line.
const ts = require('typescript');
const { commandLine } = require('./command-line');
const { ENTRY_POINTS, exportsOf, isInternal, isOurs } = require('./compiler');

const INTRODUCTION = `The public API. \`npm run generate\` writes this file, and a test fails until it has.
A line that goes or narrows breaks someone's project.`;

/** A shape of more lines than this is written once, and referred to after that. */
const REPEATED_LINES = 5;
/** A shape of at most this many characters takes one line. */
const ONE_LINE = 50;

const indent = (text) => text.replace(/^/gm, '  ');
const byName = (a, b) => (a.name < b.name ? -1 : 1);
const modifiersOf = (declaration) => (declaration ? ts.getCombinedModifierFlags(declaration) : 0);
const isPublic = (declaration) =>
  !(modifiersOf(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) && !isInternal(declaration);

class Printer {
  /** Where each long shape was first written, by its full text. */
  #places = new Map();

  constructor(checker, exported) {
    this.checker = checker;
    const types = exported.filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Type);
    this.names = new Map(types.map(({ name, symbol }) => [checker.getDeclaredTypeOfSymbol(symbol), name]));
  }

  declaration({ name, symbol, isValue }) {
    const { checker } = this;
    const value = checker.getTypeOfSymbol(symbol);
    if (symbol.flags & ts.SymbolFlags.Function) return this.#signatures(`function ${name}`, value, name);
    if (!(symbol.flags & ts.SymbolFlags.Type)) return `const ${name}: ${this.#type(value, name)}`;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (!(symbol.flags & ts.SymbolFlags.Class)) return `type ${name} = ${this.#structure(type, name, [type])}`;

    const constructors = value
      .getConstructSignatures()
      .filter(({ declaration }) => isValue && isPublic(declaration))
      .map((signature) => `constructor(${this.#parameters(signature, name, [])})`);
    // An override adds nothing that the base class has not promised.
    const isNew = (declaration) => isOurs(declaration) && !(modifiersOf(declaration) & ts.ModifierFlags.Override);
    const own = (holder) => holder.getProperties().filter(({ declarations }) => declarations?.some(isNew));
    const members = [
      ...constructors,
      ...this.#members(own(value), name, []).map((member) => `static ${member}`),
      ...this.#members(own(type), name, []),
    ];
    const [base] = this.#bases(type);
    return `${isValue ? '' : 'type '}class ${name}${base ? ` extends ${base}` : ''} {\n${indent(members.join('\n'))}\n}`;
  }

  /** A base class that users cannot import is no part of the API, though its members are. */
  #bases(type) {
    return (type.getBaseTypes() ?? []).flatMap((base) =>
      this.names.has(base.target ?? base) || !base.symbol.declarations.some(isOurs)
        ? [base.symbol.name]
        : this.#bases(base.target ?? base),
    );
  }

  #members(symbols, path, open) {
    return symbols
      .filter(({ name, declarations }) => isPublic(declarations?.[0]) && !name.startsWith('#'))
      .sort(byName)
      .map((member) => {
        const type = this.checker.getTypeOfSymbol(member);
        const place = path && `${path}.${member.name}`;
        if (member.flags & ts.SymbolFlags.Method) return this.#signatures(member.name, type, place, open);
        const optional = Boolean(member.flags & ts.SymbolFlags.Optional);
        return `${member.name}${optional ? '?' : ''}: ${this.#type(type, place, open, optional)}`;
      });
  }

  #signatures(name, type, path, open = []) {
    return type
      .getCallSignatures()
      .map((call) => `${name}(${this.#parameters(call, path, open)}): ${this.#type(call.getReturnType(), path, open)}`)
      .join('\n');
  }

  #parameters({ parameters }, path, open) {
    const print = (parameter) => {
      const { valueDeclaration } = parameter;
      const name = ts.isIdentifier(valueDeclaration.name) ? parameter.name : 'props';
      const optional = this.checker.isOptionalParameter(valueDeclaration);
      const type = this.#type(this.checker.getTypeOfSymbol(parameter), path && `${path}(${name})`, open, optional);
      return `${valueDeclaration.dotDotDotToken ? '...' : ''}${name}${optional ? '?' : ''}: ${type}`;
    };
    return parameters.map(print).join(', ');
  }

  /** `open` holds the types that this one is inside. With no `path`, all is written out and nothing is remembered. */
  #type(type, path, open = [], optional = false) {
    if (this.names.has(type)) return this.names.get(type);
    if (open.includes(type)) return this.checker.typeToString(type);
    return this.#structure(type, path, [...open, type], optional);
  }

  #structure(type, path, open, optional) {
    const { checker } = this;
    if (type.isUnion()) return this.#union(type, path, open, optional);
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type).map((item) => this.#type(item, path && `${path}[]`, open));
      return checker.isTupleType(type) ? `[${items.join(', ')}]` : `${type.symbol.name}<${items}>`;
    }
    const { flags = 0, declarations = [] } = type.symbol ?? {};
    const isNamed = flags & ts.SymbolFlags.Class || (flags & ts.SymbolFlags.Interface && !declarations.some(isOurs));
    if (isNamed) return type.symbol.name + (declarations.some(isOurs) ? '' : this.#typeArguments(type, open));
    if (!(type.flags & ts.TypeFlags.StructuredType)) return checker.typeToString(type);
    if (type.getCallSignatures().length > 0) return this.#signatures('', type, path, open);

    const whole = this.#object(type, undefined, open);
    if (!path || whole.split('\n').length <= REPEATED_LINES) return whole;
    if (this.#places.has(whole)) return `(as ${this.#places.get(whole)})`;
    this.#places.set(whole, path);
    return this.#object(type, path, open);
  }

  #typeArguments(type, open) {
    const count = type.target?.typeParameters?.length;
    if (!count) return '';
    const given = this.checker.getTypeArguments(type).slice(0, count);
    return `<${given.map((argument) => this.#type(argument, undefined, open)).join(', ')}>`.replace(/(, any)+>$/, '>');
  }

  /** The compiler's own order depends on what it has met before. */
  #union({ types }, path, open, optional) {
    const forms = types
      .filter(({ flags }) => !(optional && flags & ts.TypeFlags.Undefined))
      .map((form) => ({ form, name: this.#type(form, undefined, open) }))
      .sort(byName)
      .map(({ form }) => this.#type(form, path, open));
    const isBoolean = forms.includes('true') && forms.includes('false');
    return [...new Set(forms.map((form) => (isBoolean && /^(true|false)$/.test(form) ? 'boolean' : form)))].join(' | ');
  }

  #object(type, path, open) {
    const members = this.#members(type.getProperties(), path, open);
    const values = type.getStringIndexType();
    const rest = values && this.#type(values, path && `${path}.*`, open);
    if (members.length === 0) return rest ? `Record<string, ${rest}>` : '{}';
    if (rest) members.push(`[key: string]: ${rest}`);
    const line = `{ ${members.join('; ')} }`;
    return line.length <= ONE_LINE && !line.includes('\n') ? line : `{\n${indent(members.join('\n'))}\n}`;
  }
}

function describeCommand(command) {
  const details = ({ argChoices, defaultValue, mandatory }) =>
    [
      argChoices && ` one of ${argChoices.join(', ')}`,
      defaultValue !== undefined && ` default ${JSON.stringify(defaultValue)}`,
      mandatory && ' required',
    ]
      .filter(Boolean)
      .join(';');
  const nameOf = (one) => (one.parent ? `${nameOf(one.parent)} ${one.name()}` : one.name());
  const positional = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? '...' : '');
    return (argument.required ? `<${name}>` : `[${name}]`) + details(argument);
  });
  const flags = command.options.map((option) => option.flags + details(option)).sort();
  return [nameOf(command), ...[...positional, ...flags].map(indent)].join('\n');
}

exports.apiReport = (program) => {
  const modules = Object.entries(ENTRY_POINTS).map(([name, file]) => ({
    name,
    exported: exportsOf(program, file).sort(byName),
  }));
  const printer = new Printer(
    program.getTypeChecker(),
    modules.flatMap(({ exported }) => exported),
  );
  const parts = [
    INTRODUCTION,
    ...modules.flatMap(({ name, exported }) => [`# ${name}`, ...exported.map((one) => printer.declaration(one))]),
    '# Commands',
    ...commandLine().commands.map(describeCommand),
  ];
  return `${parts.join('\n\n')}\n`;
};
