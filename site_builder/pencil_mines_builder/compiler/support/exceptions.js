// Raising, catching and reporting.

function raised(value) {
  const isClass = typeOf(value) === _b_.type;
  const error = isClass ? callable(value)() : value;
  if (!$isinstance(error, _b_.BaseException)) {
    fail(_b_.TypeError, "exceptions must derive from BaseException");
  }
  return error;
}

// Whatever was thrown, as a Python exception.
function caught(error) {
  if (error?.ob_type && $isinstance(error, _b_.BaseException)) return error;
  const isOverflow = /call stack size|too much recursion/.test(error?.message);
  const kind = isOverflow ? _b_.RecursionError : _b_.JavascriptError;
  return Object.assign(callable(kind)(text(String(error))), { origin: error });
}
$B.exception = caught;

_b_.BaseException.tp_str = ({ args }) =>
  args.length > 1 ? _b_.repr(args) : args.length ? $str(args[0]) : "";
_b_.BaseException.tp_repr = (self) =>
  `${$B.class_name(self)}(${self.args.map((each) => _b_.repr(each)).join(", ")})`;

// The engine's own stack stands in for a traceback. Taking it is too dear for the end of a loop.
_b_.BaseException.tp_new = (cls, args) => {
  const origin = cls === _b_.StopIteration ? null : new Error();
  return { ob_type: cls, args: tuple([...args]), origin, [DICT]: $B.empty_dict() };
};
Error.stackTraceLimit = Math.max(Error.stackTraceLimit ?? 0, 40);

// A JavaScript Error with the exception's type, its message, and the functions it came through.
function reportable(thrown) {
  const exception = caught(thrown);
  const names = String(exception.origin?.stack).match(/\bpy\$[\w$]+/g) ?? [];
  const trace = [...new Set(names)].map((name) => `\n  in ${pythonName(name)}`).join("");
  const error = new Error($str(exception) + trace);
  error.name = $B.class_name(exception);
  return error;
}

// One run of a `with` block.
function enter(context) {
  const exit = method(context, "__exit__");
  let hasFailed = false;
  return {
    value: method(context, "__enter__")(context),
    fail(thrown) {
      hasFailed = true;
      const error = caught(thrown);
      if (!truth(exit(context, typeOf(error), error, None))) throw error;
    },
    leave() {
      if (!hasFailed) exit(context, None, None, None);
    },
  };
}
