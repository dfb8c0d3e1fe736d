// Statements.

const isSequence = (node) => ["Tuple", "List"].includes(kindOf(node));
const isName = (node) => kindOf(node) === "Name";
const starAt = (nodes) => nodes.findIndex((node) => kindOf(node) === "Starred");

// `value` is evaluated once, and before the target, as in Python.
function assign(target, value) {
  switch (kindOf(target)) {
    case "Name":
      return `${place(target.id)}=${value};`;
    case "Attribute":
      return `setAttribute(${value},${emit(target.value)},${quote(target.attr)});`;
    case "Subscript":
      return `setItem(${value},${emit(target.value)},${emit(target.slice)});`;
    case "Starred":
      return assign(target.value, value);
  }
  const star = starAt(target.elts);
  const parts = scope.temporary();
  const unpacked = `unpack(${value},${target.elts.length}${star < 0 ? "" : `,${star}`})`;
  const assignments = target.elts.map((each, at) => assign(each, `${parts}[${at}]`));
  return `${parts}=${unpacked};${assignments.join("")}`;
}

// `a, b = b, a` needs no tuple.
function assignInParallel(targets, values) {
  const held = values.map((_, at) => scope.temporary(`$v${at}`));
  const reads = values.map((value, at) => `${held[at]}=${emit(value)};`);
  return [...reads, ...targets.map((target, at) => assign(target, held[at]))].join("");
}

function augmentedAssign({ target, op, value }) {
  const operator = OPERATORS[kindOf(op)];
  const update = (old) => `${operator}(${old},${emit(value)},true)`;
  if (isName(target)) return assign(target, update(emit(target)));
  const owner = scope.temporary("$o");
  const start = `${owner}=${emit(target.value)};`;
  if (kindOf(target) === "Attribute") {
    const where = `${owner},${quote(target.attr)}`;
    return `${start}setAttribute(${update(`attribute(${where})`)},${where});`;
  }
  const where = `${owner},${scope.temporary("$k")}`;
  return `${start}$k=${emit(target.slice)};setItem(${update(`item(${where})`)},${where});`;
}

// Leaves one brace open.
function loopHead(target, iterable) {
  if (isName(target)) return `for(${place(target.id)} of ${iterable}){`;
  const next = scope.temporary();
  return `for(${next} of ${iterable}){${assign(target, next)}`;
}

// `break` skips a loop's `else` by leaving a labelled block that holds both.
function loop(node, head) {
  const label = node.orelse.length ? `L${scope.serial++}` : "";
  scope.loops.push(label);
  const js = `${head}${emitAll(node.body)}}`;
  scope.loops.pop();
  return label ? `${label}:{${js}${emitAll(node.orelse)}}` : js;
}

function handlers(nodes) {
  const error = `$e${scope.serial++}`;
  scope.caught.push(error);
  const branches = nodes.map((node) => {
    const applies = `$isinstance(${error},${emit(node.type)})`;
    const binding = given(node.name) ? `${place(node.name)}=${error};` : "";
    return `if(${applies}){${binding}${emitAll(node.body)}}else `;
  });
  scope.caught.pop();
  return `catch(${error}){${error}=caught(${error});${branches.join("")}throw ${error};`;
}

function tryStatement(node) {
  let js = emitAll(node.body);
  if (node.handlers.length) js = `try{${js}}${handlers(node.handlers)}`;
  if (node.orelse.length) {
    const label = `L${scope.serial++}`;
    js = `${label}:{${js}break ${label}}${emitAll(node.orelse)}}`;
  } else if (node.handlers.length) {
    js += "}";
  }
  return node.finalbody.length ? `try{${js}}finally{${emitAll(node.finalbody)}}` : js;
}

function withItems([first, ...rest], body) {
  if (!first) return emitAll(body);
  const block = scope.temporary();
  const target = given(first.optional_vars) ? assign(first.optional_vars, `${block}.value`) : "";
  return (
    `${block}=enter(${emit(first.context_expr)});try{${target}${withItems(rest, body)}}` +
    `catch($e){${block}.fail($e)}finally{${block}.leave()}`
  );
}

function importFrom(node) {
  if (!scope.parent && !node.names.some(({ asname }) => given(asname))) {
    const names = node.names.map(({ name }) => name).join(" ");
    return `importAll(G,${quote(node.module)},${quote(names)});`;
  }
  const names = node.names.map(({ name, asname }) => {
    const value = `importFrom(${quote(node.module)},${quote(name)})`;
    return `${place(given(asname) ? asname : name)}=${value};`;
  });
  return names.join("");
}

lower({
  Expr: (node) => `${emit(node.value)};`,
  Assign({ targets, value }) {
    if (targets.length > 1) {
      const held = scope.temporary("$v0");
      return `${held}=${emit(value)};${targets.map((each) => assign(each, held)).join("")}`;
    }
    const [target] = targets;
    const inParallel =
      [target, value].every((side) => isSequence(side) && starAt(side.elts) < 0) &&
      target.elts.length === value.elts.length;
    return inParallel ? assignInParallel(target.elts, value.elts) : assign(target, emit(value));
  },
  AugAssign: augmentedAssign,
  Delete: (node) =>
    node.targets.map(({ value, slice }) => `$B.$delitem(${spread([value, slice])});`).join(""),
  If(node) {
    const otherwise = node.orelse.length ? `else{${emitAll(node.orelse)}}` : "";
    return `if(${test(node.test)}){${emitAll(node.body)}}${otherwise}`;
  },
  While: (node) => loop(node, `while(${test(node.test)}){`),
  For: (node) => loop(node, loopHead(node.target, `iterate(${emit(node.iter)})`)),
  Break: () => `break ${scope.loops.at(-1)};`,
  Continue: () => "continue;",
  Return: (node) => `return ${optional(node.value)};`,
  Raise(node) {
    // Nothing can read an exception's cause, so `from` is dropped.
    return `throw ${given(node.exc) ? `raised(${emit(node.exc)})` : scope.caught.at(-1)};`;
  },
  Assert(node) {
    const message = given(node.msg) ? emit(node.msg) : "";
    return `if(!${test(node.test)})throw callable(_b_.AssertionError)(${message});`;
  },
  Try: tryStatement,
  With: (node) => withItems(node.items, node.body),
  Import: (node) =>
    node.names.map(({ name }) => `${place(name)}=importModule(${quote(name)});`).join(""),
  ImportFrom: importFrom,
  Pass: () => "",
});
