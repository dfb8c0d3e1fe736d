// Between Python and the browser.
//
// Python holds a JavaScript object only inside a Foreign. So nothing is ever written on it, or read
// from it unasked, which would throw for a window of another origin.

const ForeignType = $B.make_builtin_class("JSObject");
const Nothing = $B.make_builtin_class("JSNothing"); // the type of null and undefined
const pythonFor = new WeakMap();
const callbacks = new WeakMap();

class Foreign {
  constructor(js, receiver) {
    this.ob_type = ForeignType;
    this.js = js;
    this.receiver = receiver; // `this`, for a function that was read from an object
  }
}

function toPython(js, receiver) {
  switch (typeof js) {
    case "string":
      return text(js);
    case "number":
      if (Number.isSafeInteger(js)) return js + 0;
      return Number.isInteger(js) ? BigInt(js) : $B.fast_float(js);
    case "bigint":
      return narrow(js);
    case "function":
      return pythonFor.get(js) ?? new Foreign(js, receiver);
    case "object":
      if (js === null) return js;
      if (!pythonFor.has(js)) pythonFor.set(js, new Foreign(js));
      return pythonFor.get(js);
  }
  return js;
}

// Lists and dicts are copied. An instance crosses as it is, and is itself again on its way back.
function toJs(value) {
  if (typeof value === "function") return callback(value, value, value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Foreign) return value.js;
  if (value === None) return null;
  if (Array.isArray(value)) return value.map(toJs);
  switch (typeOf(value)) {
    case _b_.str:
      return String(value);
    case _b_.float:
      return value.value;
    case _b_.dict:
      return Object.fromEntries(entries(value).map(([key, each]) => [$str(key), toJs(each)]));
    case $B.method:
      return callback(value, value.im_func, value.im_self);
  }
  pythonFor.set(value, value);
  return value;
}

// The same function and `self` always give the same callback, so a listener can be removed.
function callback(value, func, self) {
  const owner = Object(self);
  if (!callbacks.has(owner)) callbacks.set(owner, new Map());
  const known = callbacks.get(owner);
  if (known.has(func)) return known.get(func);

  // As in JavaScript, a callback is spared the arguments that it has no place for.
  const parameters = func.signature === undefined ? null : parametersOf(func);
  const room = parameters?.rest < 0 ? parameters.positional - (value === func ? 0 : 1) : Infinity;
  const js = (...args) => {
    try {
      const result = callable(value)(...args.slice(0, room).map((each) => toPython(each)));
      return result === None ? undefined : toJs(result);
    } catch (thrown) {
      const error = reportable(thrown);
      console.error(String(error));
      throw error;
    }
  };
  known.set(func, js);
  pythonFor.set(js, value);
  return js;
}

// Runs JavaScript for Python, to which its errors are JavascriptError.
function crossing(action) {
  try {
    return action();
  } catch (error) {
    throw caught(error);
  }
}

function callForeign(func, receiver, args) {
  if (keywordsIn(args.at(-1))?.length) fail(_b_.TypeError, "JavaScript takes no keyword arguments");
  return toPython(crossing(() => Reflect.apply(func, receiver, args.map(toJs))));
}

function foreignAttribute({ js }, name) {
  if (name === "new" && typeof js === "function") {
    return (...args) => toPython(crossing(() => new js(...args.map(toJs))));
  }
  const value = crossing(() => js[name]);
  return value === undefined && !(name in js) ? MISSING : toPython(value, js);
}

function foreignMethod(owner, name) {
  const func = crossing(() => owner.js[name]);
  if (typeof func === "function") return (_, ...args) => callForeign(func, owner.js, args);
  const other = callable(attribute(owner, name));
  return (_, ...args) => other(...args);
}

function foreignTruth({ js }) {
  return !Array.isArray(js) || js.length > 0;
}

function foreignItem(self, key) {
  if (typeOf(key) === _b_.slice) return item($list(self), key);
  const value = foreignAttribute(self, key < 0 && isInt(key) ? self.js.length + key : toJs(key));
  return value === MISSING ? fail(isInt(key) ? _b_.IndexError : _b_.KeyError, key) : value;
}

function setForeign({ js }, key, value) {
  crossing(() => (value === MISSING ? delete js[toJs(key)] : (js[toJs(key)] = toJs(value))));
  return None;
}

// A collection gives its items, and any other object its keys.
function foreignItems({ js }) {
  return list(Array.from(Symbol.iterator in js ? js : Object.keys(js), (each) => toPython(each)));
}

function equality(isEqual) {
  return (self, other, name) =>
    ["__eq__", "__ne__"].includes(name)
      ? isEqual(self, other) === (name === "__eq__")
      : _b_.NotImplemented;
}

Object.assign(ForeignType, {
  tp_getattro: foreignAttribute,
  tp_setattro: setForeign,
  tp_call: (self, ...args) => callForeign(self.js, self.receiver, args),
  tp_iter: (self) => generator(eachOf(foreignItems(self))),
  tp_repr: (self) => `<JavaScript ${Object.prototype.toString.call(self.js).slice(8, -1)}>`,
  tp_str: (self) => text(crossing(() => String(self.js))),
  tp_hash: _b_.object.tp_hash,
  tp_richcompare: equality((self, other) => other instanceof Foreign && self.js === other.js),
  nb_bool: foreignTruth,
  mp_length: (self) => foreignItems(self).length,
  mp_subscript: foreignItem,
  mp_ass_subscript: setForeign,
  sq_contains: (self, key) =>
    Symbol.iterator in self.js ? isIn(key, foreignItems(self)) : toJs(key) in self.js,
});

Object.assign(Nothing, {
  tp_repr: (self) => `<JavaScript ${self}>`,
  tp_richcompare: equality((_, other) => other === null || other === undefined),
  tp_hash: () => 0,
  nb_bool: () => false,
});
