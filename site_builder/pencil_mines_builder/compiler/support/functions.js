// Defining and calling functions.

// Something that JavaScript can call with the same arguments.
function callable(value) {
  if (typeof value === "function") return value;
  const kind = typeOf(value);
  if (kind === _b_.type && value.$factory) return value.$factory;
  if (kind === Nothing) fail(_b_.TypeError, `${_b_.repr(value)} is not callable`);
  if (kind !== $B.method) return (...args) => $B.$call(value, ...args);
  const unbound = callable(value.im_func);
  return (...args) => unbound(value.im_self, ...args);
}

function define(func, signature, defaults) {
  func.ob_type = $B.function;
  func.signature = signature;
  func.defaults = defaults;
  return func;
}

function pythonName(jsName) {
  return jsName.replace(/^py\$/, "").replaceAll("$", ".");
}

// Read on first need, because most functions are only ever called by position.
function parametersOf(func) {
  if (func.parameters) return func.parameters;
  const words = func.signature.split(" ").filter(Boolean);
  const names = words.filter((word) => word !== "*");
  const star = words.findIndex((word) => word[0] === "*");
  return (func.parameters = {
    names,
    positional: star < 0 ? names.length : star,
    rest: names.findIndex((name) => /^\*[^*]/.test(name)),
    named: names.findIndex((name) => name.startsWith("**")),
  });
}

function keywordsIn(last) {
  if (!last?.[KW]) return null;
  const [named, ...mappings] = last[KW];
  return Object.entries(named).concat(...mappings.map(entries));
}

// The value of each of a function's parameters, in order, for one call.
function bind(func, args) {
  const refuse = (fault) => fail(_b_.TypeError, `${pythonName(func.name)}() ${fault}`);
  const { names, positional, rest, named } = parametersOf(func);
  const keywords = keywordsIn(args[args.length - 1]);
  const count = args.length - (keywords ? 1 : 0);
  const values = names.map((_, at) => (at < count && at < positional ? args[at] : MISSING));

  if (rest >= 0) values[rest] = tuple([...args].slice(positional, count));
  else if (count > positional) refuse(`takes ${positional} arguments but ${count} were given`);
  if (named >= 0) values[named] = dictOf([]);

  for (const [name, value] of keywords ?? []) {
    const at = name[0] === "*" ? -1 : names.indexOf(name);
    if (at < 0 && named < 0) refuse(`got an unexpected keyword argument '${name}'`);
    if (at < 0 ? isIn(name, values[named]) : values[at] !== MISSING) {
      refuse(`got multiple values for argument '${name}'`);
    }
    if (at < 0) setItem(value, values[named], name);
    else values[at] = value;
  }

  return values.map((value, at) => {
    if (value !== MISSING) return value;
    const name = names[at];
    if (func.defaults && Object.hasOwn(func.defaults, name)) return func.defaults[name];
    return refuse(`is missing the argument '${name}'`);
  });
}

// Calls a function again, with every parameter given by position.
function rebound(func, args) {
  return func(...bind(func, args));
}

// A built-in function that refuses the wrong number of arguments. `skipped` is 1 for a `self`.
function counted(name, [least, most, takesKeywords], skipped, func) {
  return function () {
    const hasKeywords = arguments[arguments.length - 1]?.[KW] !== undefined;
    const count = arguments.length - skipped - hasKeywords;
    if (count < least || count > most || (hasKeywords && !takesKeywords)) {
      fail(_b_.TypeError, `${name}() does not take these arguments`);
    }
    return func.apply(null, arguments);
  };
}

$B.function.tp_repr = (func) => `<function ${pythonName(func.name)}>`;
$B.function.tp_funcs.__name___get = (func) => func.name.split("$").pop();

// Brython's own functions have this type until they are given a better one.
$B.JSFunction = $B.make_builtin_class("builtin_function");
$B.JSFunction.tp_call = (func, ...args) => func(...args);
$B.JSFunction.tp_descr_get = $B.function.tp_descr_get;

// Brython's own would copy names from a table that `define` does not make.
_b_.staticmethod.tp_init = (self, func) => (self.sm_callable = func);

// Brython's own would search for a docstring, which slows start-up.
_b_.property.tp_init = (self, getter) => {
  const name = getter.name.split("$").pop();
  Object.assign(self, { prop_get: getter, prop_set: None, prop_del: None, prop_name: name });
};
