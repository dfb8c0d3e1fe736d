// What compiled code calls. The files in this folder share one scope, and a definition that
// nothing mentions is not shipped. An assignment to `$B.x` or `_b_.x` replaces Brython's own.
//
// Each function takes a quick path for the commonest types, and leaves the rest to Brython.

const _b_ = $B.builtins;
const None = _b_.None;
const MISSING = $B.NULL;
const DICT = $B.DICT;
const OB_TYPE = $B.OB_TYPE;
const KW = $B.KEYWORDS;

function fail(kind, message) {
  throw callable(kind)(message);
}

// A dict's string keys are its properties, so its type is asked for first, by a symbol.
function typeOf(value) {
  switch (typeof value) {
    case "string": return _b_.str;
    case "number":
    case "bigint": return _b_.int;
    case "boolean": return _b_.bool;
    case "function": return value.ob_type ?? $B.JSFunction;
    case "undefined": return Nothing;
  }
  if (value === null) return Nothing;
  return value[OB_TYPE] ?? value.ob_type ?? (Array.isArray(value) ? _b_.list : _b_.object);
}
$B.get_class = typeOf;

function list(items) {
  items.ob_type = _b_.list;
  return items;
}

function tuple(items) {
  items.ob_type = _b_.tuple;
  return items;
}

// A list or tuple, and not of a subclass.
function isArray(value) {
  return Array.isArray(value) && (value.ob_type === _b_.list || value.ob_type === _b_.tuple);
}

// Brython wraps a string that has characters beyond U+FFFF, in order to count them as one each.
// So a string that is not wrapped has one code unit for each character.
function text(string) {
  return $B.String(String(string));
}

// Some of Brython's operations forget that wrapping.
function rewrapped(value) {
  return typeof value === "string" ? text(value) : value;
}

function truth(value) {
  if (typeof value !== "object") return !!value;
  if (value === None || value === null) return false;
  if (isArray(value)) return value.length > 0;
  if (value instanceof Foreign) return foreignTruth(value);
  return $B.$bool(value);
}

function formatted(value, spec = "") {
  return spec === "" && typeof value !== "object" ? $str(value) : _b_.format(value, spec);
}

// Compiled code has no frames, and nothing here needs a warning or a line number.
$B.frame_obj = { prev: null, frame: ["", {}, "builtins", {}], count: 1 };
$B.set_lineno = () => {};
$B.set_inum = () => {};
$B.warn = () => {};
$B.offer_suggestions_for_unexpected_keyword_error = () => None;

// What is left of Brython still asks for these from files that are cut.
$B.last = (items) => items[items.length - 1];
$B.JSOBJ = Symbol();
$B.jsobj2pyobj = (value) => value;
