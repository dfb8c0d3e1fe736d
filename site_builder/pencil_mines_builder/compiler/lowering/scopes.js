// Brython compiles by calling `to_js` on each node of its syntax tree. Its own `to_js` methods
// keep a frame for each call and look each operator up by name. The files in this folder replace
// them with methods that use JavaScript's own variables and the functions in ../support.

const $B = __BRYTHON__;
const FLAGS = $B.SYMBOL_FLAGS;

let scopes; // Brython's state for the module being compiled
let scope; // the innermost Scope
let shortcuts; // the builtins that ../support has a quicker form of

const emit = (node) => String($B.js_from_ast(node, scopes));
const emitAll = (nodes) => nodes.map(emit).join("");
const quote = JSON.stringify;
const kindOf = (node) => node.$name ?? node.constructor.$name;
const given = (node) => node !== undefined && node !== null && node !== $B.builtins.None;

function lower(emitters) {
  for (const [kind, emitter] of Object.entries(emitters)) {
    $B.ast[kind].prototype.to_js = function () {
      return emitter(this);
    };
  }
}

// A module's names are properties of G, a class's of C, and a function's are variables.
class Scope {
  constructor(kind, node, name) {
    this.kind = kind;
    this.parent = scope;
    this.depth = scope ? scope.depth + 1 : 0;
    this.path = name ? [...(scope?.path ?? []), name] : (scope?.path ?? []);
    this.block = scopes.symtable.table.blocks.get(node[$B.ID]);
    this.variables = new Map();
    this.temporaries = new Set();
    this.loops = [];
    this.caught = [];
    this.serial = 0;
  }

  binds(name) {
    const flags = Object.hasOwn(this.block.symbols, name) ? this.block.symbols[name] : 0;
    return flags & FLAGS.DEF_BOUND;
  }

  // The letter differs with depth, so an inner variable never hides an outer one.
  variable(name) {
    if (!this.variables.has(name)) {
      this.variables.set(name, (9 + this.depth).toString(36) + this.variables.size);
    }
    return this.variables.get(name);
  }

  temporary(name = `$${this.serial++}`) {
    this.temporaries.add(name);
    return name;
  }

  declarations(parameters = []) {
    const names = [...this.variables.values(), ...this.temporaries];
    const declared = names.filter((name) => !parameters.includes(name));
    return declared.length ? `var ${declared};` : "";
  }
}

function within(kind, node, name, emitBody) {
  scope = new Scope(kind, node, name);
  const js = emitBody();
  scope = scope.parent;
  return js;
}

// Where a name is kept, or null for a builtin.
function place(name) {
  if (scope.kind === "class" && scope.binds(name)) return `C.${name}`;
  for (let outer = scope; outer; outer = outer.parent) {
    if (outer.kind === "class" || !outer.binds(name)) continue;
    return outer.parent ? outer.variable(name) : `G.${name}`;
  }
  return null;
}

// The tokenizer asks these of every letter, and each answer costs a new regular expression.
for (const name of ["in_unicode_category", "is_XID_Start", "is_XID_Continue"]) {
  const ask = $B[name];
  const answers = {};
  $B[name] = (...question) => (answers[question] ??= ask(...question));
}

function compile(src, name, shortcutNames) {
  shortcuts = new Set(shortcutNames.split(" "));
  $B.file_cache[name] = src;
  scope = undefined;
  try {
    const root = $B.py2js({ src, filename: name, imported: true }, name, name, $B.builtins_scope);
    return quote(root.to_js());
  } catch (error) {
    throw error.args ? new Error(error.args[0]) : error;
  }
}

$B.ast.Module.prototype.to_js = function (state) {
  scopes = state;
  return within("module", this, "", () => {
    const body = emitAll(this.body);
    return scope.declarations() + body;
  });
};
