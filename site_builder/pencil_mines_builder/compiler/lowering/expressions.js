// Expressions. `$t` holds a value for a moment: it is always read before anything can reuse it.

const OPERATORS = {
  Add: "add", Sub: "subtract", Mult: "multiply", Div: "divide", FloorDiv: "floorDivide",
  Mod: "modulo", Pow: "power", LShift: "shiftLeft", RShift: "shiftRight",
  BitAnd: "bitAnd", BitOr: "bitOr", BitXor: "bitXor",
  USub: "negate", Invert: "invert",
};
const ORDERINGS = { Lt: "less", LtE: "atMost", Gt: "greater", GtE: "atLeast" };
const PREDICATES = ["all", "any", "isinstance"];

const isSingleton = (node) =>
  kindOf(node) === "Constant" && [true, false, $B.builtins.None].includes(node.value);
const isBuiltin = (node, name) => kindOf(node) === "Name" && node.id === name && !place(name);
const spread = (nodes) => nodes.map(emit).join(",");
const optional = (node) => (given(node) ? emit(node) : "None");
const bounds = (slice) => [slice.lower, slice.upper, slice.step].map(optional).join(",");

// An expression as a JavaScript condition.
function test(node) {
  switch (kindOf(node)) {
    case "BoolOp":
      return `(${node.values.map(test).join(kindOf(node.op) === "And" ? "&&" : "||")})`;
    case "Compare":
      return comparison(node);
    case "UnaryOp":
      if (kindOf(node.op) === "Not") return emit(node);
      break;
    case "Call":
      if (PREDICATES.some((name) => isBuiltin(node.func, name))) return emit(node);
  }
  return node.value === true ? "true" : `truth(${emit(node)})`;
}

function comparison(node) {
  let left = emit(node.left);
  const links = node.ops.map((op, at) => {
    const other = node.comparators[at];
    const isLast = at === node.ops.length - 1;
    const right = isLast ? emit(other) : `(${scope.temporary("$t")}=${emit(other)})`;
    const link = compare(kindOf(op), left, right, isSingleton(other));
    left = "$t";
    return link;
  });
  return links.length > 1 ? `(${links.join("&&")})` : links[0];
}

function compare(op, left, right, withSingleton) {
  switch (op) {
    case "Eq": return `equal(${left},${right})`;
    case "NotEq": return `unequal(${left},${right})`;
    case "In": return `isIn(${left},${right})`;
    case "NotIn": return `!isIn(${left},${right})`;
    case "Is": return withSingleton ? `(${left}===${right})` : `$B.$is(${left},${right})`;
    case "IsNot": return `!${compare("Is", left, right, withSingleton)}`;
    default: return `${ORDERINGS[op]}(${left},${right})`;
  }
}

// Brython passes keywords as a last argument: {[KW]: [named, ...mappings]}.
function keywords(nodes) {
  const named = nodes.filter((each) => given(each.arg));
  const mappings = nodes.filter((each) => !given(each.arg)).map((each) => emit(each.value));
  const entries = named.map((each) => `${each.arg}:${emit(each.value)}`);
  return `{[KW]:[${[`{__proto__:null,${entries}}`, ...mappings]}]}`;
}

function call(node) {
  const { func } = node;
  const args = node.args.map(emit);
  if (node.keywords.length) return `callable(${emit(func)})(${[...args, keywords(node.keywords)]})`;
  if (kindOf(func) === "Attribute") {
    const self = scope.temporary("$t");
    return `method(${self}=${emit(func.value)},${quote(func.attr)})(${[self, ...args]})`;
  }
  if (isBuiltin(func, func.id) && shortcuts.has(func.id)) return `$${func.id}(${args})`;
  return `callable(${emit(func)})(${args})`;
}

// The first iterable belongs to the enclosing scope, so it is passed in.
function comprehension(node, emitElement, wrap) {
  const first = `iterate(${emit(node.generators[0].iter)})`;
  return within("function", node, "", () => {
    const clauses = node.generators.map((clause, at) => {
      const filters = clause.ifs.map((each) => `if(${test(each)})`).join("");
      return loopHead(clause.target, at ? `iterate(${emit(clause.iter)})` : "$i") + filters;
    });
    const loops = clauses.join("") + emitElement() + "}".repeat(clauses.length);
    return wrap(scope.declarations() + loops, first);
  });
}

function collected(node, emitElement, container) {
  return comprehension(
    node,
    () => `$r.push(${emitElement()})`,
    (loops, first) => `${container}((($i,$r)=>{${loops}return $r})(${first},[]))`,
  );
}

lower({
  Name(node) {
    const kept = place(node.id);
    if (!kept?.startsWith("C.")) return kept ?? `_b_.${node.id}`;
    // A class body may read the module's name before it binds its own.
    return `(${kept}??G.${node.id})`;
  },
  BinOp: (node) => `${OPERATORS[kindOf(node.op)]}(${emit(node.left)},${emit(node.right)})`,
  UnaryOp(node) {
    const op = kindOf(node.op);
    if (op === "Not") return `!${test(node.operand)}`;
    const { value } = node.operand;
    if (op === "USub" && typeof value === "number" && value > 0) return `-${value}`;
    return `${OPERATORS[op]}(${emit(node.operand)})`;
  },
  BoolOp(node) {
    const stops = kindOf(node.op) === "And" ? "!truth" : "truth";
    const held = scope.temporary("$t");
    const early = node.values.slice(0, -1).map((each) => `${stops}(${held}=${emit(each)})?$t:`);
    return `(${early.join("")}${emit(node.values.at(-1))})`;
  },
  Compare: comparison,
  IfExp: (node) => `(${test(node.test)}?${emit(node.body)}:${emit(node.orelse)})`,
  Call: call,
  Attribute: (node) => `attribute(${emit(node.value)},${quote(node.attr)})`,
  Subscript: ({ value, slice }) =>
    kindOf(slice) === "Slice"
      ? `sliceOf(${emit(value)},${bounds(slice)})`
      : `item(${emit(value)},${emit(slice)})`,
  Starred: (node) => `...iterate(${emit(node.value)})`,
  List: (node) => `list([${spread(node.elts)}])`,
  Tuple: (node) => `tuple([${spread(node.elts)}])`,
  Set: (node) => `setOf([${spread(node.elts)}])`,
  Dict: ({ keys, values }) => `dictOf([${keys.map((key, at) => `[${spread([key, values[at]])}]`)}])`,
  ListComp: (node) => collected(node, () => emit(node.elt), "list"),
  SetComp: (node) => collected(node, () => emit(node.elt), "setOf"),
  DictComp: (node) => collected(node, () => `[${spread([node.key, node.value])}]`, "dictOf"),
  GeneratorExp: (node) =>
    comprehension(
      node,
      () => `yield ${emit(node.elt)}`,
      (loops, first) => `generator(function*($i){${loops}return None}(${first}))`,
    ),
  Yield: (node) => `(yield ${optional(node.value)})`,
  YieldFrom: (node) => `(yield*delegate(${emit(node.value)}))`,
  JoinedStr: (node) => `text(${node.values.map(emit).join("+") || '""'})`,
  FormattedValue(node) {
    const value = node.conversion < 0 ? emit(node.value) : `_b_.repr(${emit(node.value)})`;
    return `formatted(${value}${given(node.format_spec) ? `,${emit(node.format_spec)}` : ""})`;
  },
});
