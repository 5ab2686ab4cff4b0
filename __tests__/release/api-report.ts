// Reads the text of evenkeel.api.txt, which scripts/api-report.js writes. A type is read as a list of its union's
// members, each of which is a `{ name, args }`, a `{ members, rest }`, a `{ signature }` or an `{ as }`.
const TOKEN = /\(as (?:[^()\n]|\([^()\n]*\))+\)|"(?:[^"\\]|\\.)*"|\.\.\.|[\w$][\w$.-]*|-\d+|\S/g;

class Reader {
  /** The shape that was written at each place, for `(as PLACE)` to find. */
  places = new Map();
  declarations = new Map();
  tokens = [];

  take(token) {
    return this.tokens[0] === token && Boolean(this.tokens.shift());
  }

  must(token) {
    if (!this.take(token))
      throw new Error(`The API report has no "${token}" before: ${this.tokens.slice(0, 12).join(' ')}`);
  }

  listUntil(end, readOne) {
    const items = [];
    while (!this.take(end)) {
      if (this.tokens.length === 0) this.must(end);
      if (!this.take(',') && !this.take(';')) items.push(readOne());
    }
    return items;
  }

  declaration(module, text) {
    this.tokens = text.match(TOKEN);
    const isType = this.take('type');
    const kind = this.take('class') ? 'class' : isType ? 'type' : this.tokens.shift();
    const name = this.tokens.shift();
    // Several entry points may export one name.
    const modules = [...(this.declarations.get(name)?.modules ?? []), module];
    const declared: any = { modules, kind, isValue: !isType };
    if (kind === 'class') {
      declared.base = this.take('extends') ? this.tokens.shift() : undefined;
      this.must('{');
      declared.members = this.object(name).members;
    } else if (kind === 'function') {
      declared.type = [this.signature(name)];
      while (this.take('function') && this.take(name)) declared.type.push(this.signature(name));
    } else {
      this.must(isType ? '=' : ':');
      declared.type = this.type(name);
    }
    if (this.tokens.length > 0) this.must('end');
    this.declarations.set(name, declared);
  }

  type(place) {
    const forms = [];
    do forms.push(...this.form(place));
    while (this.take('|'));
    return forms;
  }

  form(place) {
    if (this.tokens[0] === '(') return [this.signature(place)];
    if (this.take('{')) return [this.remember(place, this.object(place))];
    if (this.take('[')) return [{ name: 'tuple', args: this.listUntil(']', () => this.type(`${place}[]`)) }];
    const name = this.tokens.shift();
    if (name.startsWith('(as ')) return [{ as: name.slice('(as '.length, -1) }];
    if (name === 'boolean') return ['false', 'true'].map((value) => ({ name: value, args: [] }));
    const inner = name === 'Record' ? `${place}.*` : `${place}[]`;
    const args = this.take('<') ? this.listUntil('>', () => this.type(inner)) : [];
    return [name === 'Record' ? this.remember(place, { members: new Map(), rest: args[1] }) : { name, args }];
  }

  /** The members of a union share a place. The report refers only to long shapes, so the longest is kept. */
  remember(place, shape) {
    const size = (one) => JSON.stringify(one, (_key, value) => (value instanceof Map ? [...value] : value)).length;
    if (!this.places.has(place) || size(shape) > size(this.places.get(place))) this.places.set(place, shape);
    return shape;
  }

  object(place) {
    const shape: any = { members: new Map() };
    this.listUntil('}', () => {
      if (this.take('[')) {
        ['key', ':', 'string', ']', ':'].forEach((token) => this.must(token));
        shape.rest = this.type(`${place}.*`);
        return;
      }
      const prefix = /^\w/.test(this.tokens[1]) && this.take('static') ? 'static ' : '';
      const name = this.tokens.shift();
      const optional = this.take('?');
      const inner = name === 'constructor' ? place : `${place}.${name}`;
      // Each overload of a method has a line of its own.
      const overloads = shape.members.get(prefix + name)?.type ?? [];
      const type = this.take(':') ? this.type(inner) : [...overloads, this.signature(inner)];
      shape.members.set(prefix + name, { optional, type });
    });
    return shape;
  }

  signature(place) {
    this.must('(');
    const parameters = this.listUntil(')', () => {
      const spread = this.take('...');
      const name = this.tokens.shift();
      const optional = this.take('?') || spread;
      this.must(':');
      return { name, optional, type: this.type(`${place}(${name})`) };
    });
    return { signature: { parameters, result: this.take(':') ? this.type(place) : [] } };
  }
}

/** Reads a line such as `-y, --format <format> one of text, json; default "text"`. */
function readArgument(line) {
  const [, spelling, details] = /^(.*?)((?: one of | default | required$).*)?$/.exec(line);
  const value = /[<[].*/.exec(spelling)?.[0];
  return {
    flags: spelling.match(/(?<=^| )-[\w-]+/g) ?? [],
    takesValue: value !== undefined,
    needsValue: value?.startsWith('<'),
    takesMany: value?.includes('...'),
    choices: /^ one of ([^;]+)/.exec(details ?? '')?.[1].split(', '),
    default: / default (.*?)(; required)?$/.exec(details ?? '')?.[1],
    required: line.startsWith('<') || / required$/.test(details ?? ''),
  };
}

export function readReport(text) {
  const reader = new Reader();
  const commands = new Map();
  let heading;
  for (const paragraph of text.trim().split(/\n\n(?=[^}\s])/)) {
    if (paragraph.startsWith('# ')) heading = paragraph.slice(2);
    else if (heading === 'Commands') {
      const [name, ...lines] = paragraph.split(/\n */);
      commands.set(name, lines.map(readArgument));
    } else if (heading) reader.declaration(heading, paragraph);
  }
  return { declarations: reader.declarations, places: reader.places, commands };
}
