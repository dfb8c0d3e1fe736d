// Quicker forms of builtins. A call of `len` without keywords compiles to `$len`.
// The build has already counted the arguments.

function $len(value) {
  return typeof value === "string" || isArray(value) ? value.length : _b_.len(value);
}

function $bool(value = false) {
  return truth(value);
}

function $str(...args) {
  const [value] = args;
  const isSimple = args.length === 1 && (typeof value === "string" || typeof value === "number");
  return isSimple ? String(value) : rewrapped(_b_.str.$factory(...args));
}

const DIGITS = { 2: [/^[01]+$/, "0b"], 10: [/^\d{1,4300}$/, ""], 16: [/^[\da-f]+$/i, "0x"] };

function $int(...args) {
  const [value, base = 10] = args;
  if (args.length === 1 && isInt(value)) return value;
  if (args.length === 1 && value?.ob_type === _b_.float && Math.abs(value.value) <= SAFE) {
    return Math.trunc(value.value) + 0;
  }
  const digits = typeof value === "string" && typeof base === "number" && DIGITS[base];
  if (digits && digits[0].test(value)) return narrow(BigInt(digits[1] + value));
  return _b_.int.$factory(...args);
}

function $bin(value) {
  return isInt(value) && value >= 0 ? `0b${value.toString(2)}` : _b_.bin(value);
}

function $hex(value) {
  return isInt(value) && value >= 0 ? `0x${value.toString(16)}` : _b_.hex(value);
}

function $abs(value) {
  return isInt(value) ? (value < 0 ? -value : value) : _b_.abs(value);
}

function $divmod(x, y) {
  return tuple([floorDivide(x, y), modulo(x, y)]);
}

function $isinstance(value, kinds) {
  return typeOf(value) === kinds || $B.$isinstance(value, kinds);
}

function $range(...args) {
  const [start, stop, step = 1] = args.length === 1 ? [0, args[0]] : args;
  if (!areNumbers(start, stop) || typeof step !== "number" || !step) {
    return callable(_b_.range)(...args);
  }
  return { ob_type: _b_.range, start, stop, step, $is_range: true, $safe: true };
}

function $list(iterable = "") {
  return list([...iterate(iterable)]);
}

function $tuple(iterable = "") {
  return tuple([...iterate(iterable)]);
}

function $sum(iterable, total = 0) {
  if (isText(total)) fail(_b_.TypeError, "sum() can't sum strings");
  for (const each of iterate(iterable)) total = add(total, each);
  return total;
}

function $any(iterable) {
  for (const each of iterate(iterable)) if (truth(each)) return true;
  return false;
}

function $all(iterable) {
  for (const each of iterate(iterable)) if (!truth(each)) return false;
  return true;
}

function extreme(args, beats) {
  const items = args.length === 1 ? [...iterate(args[0])] : args;
  if (!items.length) fail(args.length ? _b_.ValueError : _b_.TypeError, "nothing to choose from");
  return items.reduce((best, each) => (beats(each, best) ? each : best));
}

function $min(...args) {
  return extreme(args, less);
}

function $max(...args) {
  return extreme(args, greater);
}

function $next(iterator, ...fallback) {
  if (!(iterator instanceof Generator)) return _b_.next(iterator, ...fallback);
  const { done, value } = iterator.next();
  if (!done) return value;
  if (fallback.length) return fallback[0];
  throw callable(_b_.StopIteration)(...(value === None ? [] : [value]));
}

// These three give generators, because Brython's own iterators end by raising, which is slow.
function $enumerate(iterable, start = 0) {
  function* numbered(items) {
    for (const each of items) {
      yield tuple([start, each]);
      start = add(start, 1);
    }
  }
  return generator(numbered(iterate(iterable)));
}

function $zip(...iterables) {
  function* together(iterators) {
    while (iterators.length) {
      const row = [];
      for (const iterator of iterators) {
        const { done, value } = iterator.next();
        if (done) return;
        row.push(value);
      }
      yield tuple(row);
    }
  }
  return generator(together(iterables.map((each) => iterate(each)[Symbol.iterator]())));
}

function $reversed(sequence) {
  function* backwards(at) {
    for (; at >= 0 && at < sequence.length; at--) yield sequence[at];
  }
  const isIndexed = isArray(sequence) || typeof sequence === "string";
  return isIndexed ? generator(backwards(sequence.length - 1)) : callable(_b_.reversed)(sequence);
}

// Brython's own hides every error, not only a missing attribute.
_b_.hasattr = counted("hasattr", [2, 2], 0, (owner, name) => {
  const absent = {};
  return _b_.getattr(owner, name, absent) !== absent;
});
