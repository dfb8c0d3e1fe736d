// Quicker or truer forms of the built-in types' methods.

// What Python calls for a method. The build writes METHODS from ../subset.py.
$B.checkedMethod = (cls, name) => {
  const func = cls.quickMethods?.[name] ?? cls.tp_funcs[name];
  const takes = METHODS[cls.tp_name]?.[name];
  return takes ? counted(name, takes, 1, func) : func;
};

// A method with a quick path for exactly `count` strings, of which the first is not empty.
function onStrings(name, count, quick) {
  return (...args) =>
    args.length === count + 1 && args[1] && args.every(isText)
      ? quick(...args.map(String))
      : rewrapped(_b_.str.tp_funcs[name](...args));
}

function isText(value) {
  return typeof value === "string" || value instanceof String;
}

_b_.str.quickMethods = {
  split: onStrings("split", 1, (self, by) =>
    list(text(self) === self ? self.split(by) : self.split(by).map(text))),
  replace: onStrings("replace", 2, (self, old, by) => text(self.split(old).join(by))),
  count: onStrings("count", 1, (self, part) => self.split(part).length - 1),
  startswith: onStrings("startswith", 1, (self, part) => self.startsWith(part)),
  endswith: onStrings("endswith", 1, (self, part) => self.endsWith(part)),
  join(self, iterable) {
    const parts = [...iterate(iterable)];
    return text(parts.every(isText) ? parts.join(self) : _b_.str.tp_funcs.join(self, list(parts)));
  },
};

_b_.int.tp_funcs.bit_length = bitLength;
_b_.int.tp_funcs.bit_count = bitCount;

_b_.list.tp_funcs.append = (self, value) => (self.push(value), None);
_b_.list.quickMethods = {
  pop: (self, ...at) => (self.length && !at.length ? self.pop() : _b_.list.tp_funcs.pop(self, ...at)),
};

_b_.dict.tp_funcs.get = (self, key, ...fallback) => {
  const value = dictValue(self, key);
  return value !== MISSING ? value : fallback.length ? fallback[0] : None;
};

_b_.dict.tp_funcs.pop = (self, key, ...fallback) => {
  const value = dictValue(self, key);
  if (value === MISSING) return fallback.length ? fallback[0] : fail(_b_.KeyError, key);
  _b_.dict.$delitem(self, key);
  return value;
};

_b_.dict.tp_funcs.fromkeys = counted("fromkeys", METHODS.dict.fromkeys, 1, (_, keys, value = None) =>
  dictOf(Array.from(iterate(keys), (key) => [key, value])));

// The engine's own sort is stable too. Reversing before and after keeps it so.
function py$sort(...args) {
  const [self, key, reverse] = bind(py$sort, args);
  const keyOf = key === None ? (each) => each : callable(key);
  const pairs = self.map((each) => [keyOf(each), each]);
  if (truth(reverse)) pairs.reverse();
  pairs.sort(([x], [y]) => (less(x, y) ? -1 : less(y, x) ? 1 : 0));
  if (truth(reverse)) pairs.reverse();
  pairs.forEach(([, each], at) => (self[at] = each));
  return None;
}
_b_.list.tp_funcs.sort = define(py$sort, "self * key reverse", { key: None, reverse: false });

// Brython's own can find a part beyond `end`.
_b_.str.tp_funcs.find = (self, part, start = None, end = None) => {
  if (!isText(part)) fail(_b_.TypeError, "find() argument 1 must be str");
  const from = start === None ? 0 : start < 0 ? Math.max(0, $len(self) + start) : start;
  const head = sliceOf(self, None, end, None);
  const tail = sliceOf(head, from, None, None);
  const at = from > $len(head) ? -1 : tail.indexOf(part);
  return at < 0 ? -1 : from + (typeof tail === "string" ? at : $len(text(tail.slice(0, at))));
};

// Brython's bytes are cut. What `encode()` gives can be looped over, and nothing else.
const Utf8 = $B.make_builtin_class("encoded str");
Utf8.tp_iter = (self) => generator(self.bytes.values());
Utf8.tp_richcompare = () => fail(_b_.TypeError, "an encoded str can only be looped over");
_b_.str.tp_funcs.encode = (self, encoding = "utf-8") => {
  if (encoding !== "utf-8") fail(_b_.LookupError, "the only encoding is utf-8");
  return { ob_type: Utf8, bytes: new TextEncoder().encode(self) };
};
