// Functions and classes.

// The parameters as `bind` in ../support/functions.js reads them, such as "a b *rest c **named".
function signature({ args, vararg, kwonlyargs, kwarg }) {
  const words = args.map((each) => each.arg);
  if (given(vararg)) words.push(`*${vararg.arg}`);
  else if (kwonlyargs.length) words.push("*");
  words.push(...kwonlyargs.map((each) => each.arg));
  if (given(kwarg)) words.push(`**${kwarg.arg}`);
  return words;
}

function defaults({ args, defaults, kwonlyargs, kw_defaults }) {
  const named = [...args.slice(args.length - defaults.length), ...kwonlyargs];
  const entries = [...defaults, ...kw_defaults].flatMap((value, at) =>
    given(value) ? [`${named[at].arg}:${emit(value)}`] : [],
  );
  return entries.length ? `,{${entries}}` : "";
}

// A call that gives every parameter by position, as most do, needs no binding.
function prologue(name, parameters, isPlain) {
  if (!isPlain) return `[${parameters}]=bind(${name},arguments);`;
  const hasKeywords = parameters.length ? `||${parameters.at(-1)}?.[KW]` : "";
  const isIrregular = `arguments.length!==${parameters.length}${hasKeywords}`;
  return `if(${isIrregular})return rebound(${name},arguments);`;
}

// The JavaScript name is py$Class$method, so that a stack trace shows the Python name.
function functionValue(node, name, emitBody) {
  const words = signature(node.args);
  const code = within("function", node, name, () => {
    const jsName = ["py", ...scope.path].join("$");
    const names = words.map((word) => word.replace(/\*/g, "")).filter(Boolean);
    const parameters = names.map((each) => scope.variable(each));
    const isPlain = words.every((word) => !word.startsWith("*"));
    let body = emitBody();
    if (scope.block.generator) body = `return generator(function*${jsName}(){${body}}())`;
    const start = prologue(jsName, parameters, isPlain) + scope.declarations(parameters);
    return `function ${jsName}(${parameters}){${start}${body}}`;
  });
  return `define(${code},${quote(words.join(" "))}${defaults(node.args)})`;
}

function functionBody({ body }) {
  return emitAll(body) + (["Return", "Raise"].includes(kindOf(body.at(-1))) ? "" : "return None");
}

function classValue(node) {
  const bases = spread(node.bases);
  const body = within("class", node, node.name, () => {
    const statements = emitAll(node.body);
    return scope.declarations() + statements;
  });
  return `defineClass(G,${quote(node.name)},[${bases}],(function(C){${body}}))`;
}

lower({
  FunctionDef(node) {
    const calls = node.decorator_list.map((each) => `callable(${emit(each)})(`);
    const value = functionValue(node, node.name, () => functionBody(node));
    return `${place(node.name)}=${calls.join("")}${value}${")".repeat(calls.length)};`;
  },
  Lambda: (node) => functionValue(node, "lambda", () => `return ${emit(node.body)}`),
  ClassDef: (node) => `${place(node.name)}=${classValue(node)};`,
});
