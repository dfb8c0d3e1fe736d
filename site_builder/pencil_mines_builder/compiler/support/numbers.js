// Operators. An int is a number while it is a safe integer and a bigint beyond, never both.
// The third argument, `inPlace`, is true for `x += y` and its kin.

const SAFE = Number.MAX_SAFE_INTEGER;
const MOST = BigInt(SAFE);
const LEAST = -MOST;
// Making a bigint costs as much as an operator does, and shifts need the same few again and again.
const SMALL = Array.from({ length: 2048 }, (_, value) => BigInt(value));

function isInt(value) {
  return typeof value === "bigint" || typeof value === "number";
}

function wide(int) {
  if (typeof int === "bigint") return int;
  return int >= 0 && int < 2048 ? SMALL[int] : BigInt(int);
}

function narrow(big) {
  return big > MOST || big < LEAST ? big : Number(big);
}

function areNumbers(x, y) {
  return typeof x === "number" && typeof y === "number";
}

// JavaScript's own bit operators work on 32 bits.
function areShort(x, y) {
  return areNumbers(x, y) && (x | 0) === x && (y | 0) === y;
}

function operate(name, x, y, inPlace) {
  const change = inPlace && inherited(typeOf(x), `__i${name}__`);
  const result = change ? callable(change)(x, y) : _b_.NotImplemented;
  return result === _b_.NotImplemented ? rewrapped($B.rich_op1(`__${name}__`, x, y)) : result;
}

function add(x, y, inPlace) {
  if (areNumbers(x, y) && Math.abs(x + y) <= SAFE) return x + y;
  if (typeof x === "string" && typeof y === "string") return x + y;
  return isInt(x) && isInt(y) ? narrow(wide(x) + wide(y)) : operate("add", x, y, inPlace);
}

function subtract(x, y, inPlace) {
  if (areNumbers(x, y) && Math.abs(x - y) <= SAFE) return x - y;
  return isInt(x) && isInt(y) ? narrow(wide(x) - wide(y)) : operate("sub", x, y, inPlace);
}

// Adding 0 turns JavaScript's -0 into 0.
function multiply(x, y, inPlace) {
  if (areNumbers(x, y) && Math.abs(x * y) <= SAFE) return x * y + 0;
  if (isInt(x) && isInt(y)) return narrow(wide(x) * wide(y));
  if (typeof y === "number") {
    if (typeof x === "string") return x.repeat(Math.max(y, 0));
    if (isArray(x) && x.length === 1 && !inPlace) {
      return Object.assign(Array(Math.max(y, 0)).fill(x[0]), { ob_type: x.ob_type });
    }
  }
  return operate("mul", x, y, inPlace);
}

function divide(x, y, inPlace) {
  return areNumbers(x, y) && y ? $B.fast_float(x / y) : operate("truediv", x, y, inPlace);
}

function floorDivide(x, y, inPlace) {
  if (areNumbers(x, y) && x >= 0 && y > 0) return (x - (x % y)) / y;
  if (!isInt(x) || !isInt(y) || !y) return operate("floordiv", x, y, inPlace);
  return narrow((wide(x) - wide(modulo(x, y))) / wide(y));
}

function modulo(x, y, inPlace) {
  if (areNumbers(x, y) && x >= 0 && y > 0) return x % y;
  if (!isInt(x) || !isInt(y) || !y) return operate("mod", x, y, inPlace);
  const rest = wide(x) % wide(y);
  return narrow(rest && rest < 0 !== y < 0 ? rest + wide(y) : rest);
}

// Brython's own loses precision.
_b_.float.nb_remainder = (x, y) => {
  const both = _b_.float.nb_divmod(x, y);
  return both === _b_.NotImplemented ? both : both[1];
};

function power(x, y, inPlace) {
  if (isInt(x) && isInt(y) && y >= 0) return narrow(wide(x) ** wide(y));
  return operate("pow", x, y, inPlace);
}

function bitAnd(x, y, inPlace) {
  if (typeof x === "bigint" && typeof y === "bigint") return narrow(x & y);
  if (areShort(x, y)) return x & y;
  return isInt(x) && isInt(y) ? narrow(wide(x) & wide(y)) : operate("and", x, y, inPlace);
}

function bitOr(x, y, inPlace) {
  if (typeof x === "bigint" && typeof y === "bigint") return narrow(x | y);
  if (areShort(x, y)) return x | y;
  return isInt(x) && isInt(y) ? narrow(wide(x) | wide(y)) : operate("or", x, y, inPlace);
}

function bitXor(x, y, inPlace) {
  if (typeof x === "bigint" && typeof y === "bigint") return narrow(x ^ y);
  if (areShort(x, y)) return x ^ y;
  return isInt(x) && isInt(y) ? narrow(wide(x) ^ wide(y)) : operate("xor", x, y, inPlace);
}

function shiftLeft(x, y, inPlace) {
  if (typeof y === "number" && y >= 0) {
    if (typeof x === "bigint") return x << wide(y);
    if (typeof x === "number") {
      return y < 31 && Math.abs(x) < 2 ** 22 ? x * (1 << y) : narrow(wide(x) << wide(y));
    }
  }
  return shiftOther("lshift", x, y, inPlace);
}

function shiftRight(x, y, inPlace) {
  if (typeof y === "number" && y >= 0) {
    if (typeof x === "bigint") return narrow(x >> wide(y));
    if (typeof x === "number") {
      return (x | 0) === x ? x >> Math.min(y, 31) : Math.floor(x / 2 ** Math.min(y, 54));
    }
  }
  return shiftOther("rshift", x, y, inPlace);
}

// Brython would shift the other way.
function shiftOther(name, x, y, inPlace) {
  if ($B.is_int(x) && isInt(y) && y < 0) fail(_b_.ValueError, "negative shift count");
  return operate(name, x, y, inPlace);
}

function negate(x) {
  if (typeof x === "number") return 0 - x;
  return typeof x === "bigint" ? -x : $B.call_special_unary(x, "__neg__", "unary -");
}

function invert(x) {
  return isInt(x) ? subtract(-1, x) : $B.call_special_unary(x, "__invert__", "unary ~");
}

// Two ints or two plain strings, which JavaScript compares as Python does.
function areAlike(x, y) {
  return isInt(x) ? isInt(y) : typeof x === "string" && typeof y === "string";
}

function compare(name, x, y) {
  return truth($B.rich_comp(name, x, y));
}

function equal(x, y) {
  if (areAlike(x, y)) return x == y;
  if (isArray(x) && isArray(y)) {
    const isSame = (each, at) => each === y[at] || equal(each, y[at]);
    return x.ob_type === y.ob_type && x.length === y.length && x.every(isSame);
  }
  return compare("__eq__", x, y);
}

function unequal(x, y) {
  return areAlike(x, y) || (isArray(x) && isArray(y)) ? !equal(x, y) : compare("__ne__", x, y);
}

function less(x, y) {
  return areAlike(x, y) ? x < y : compare("__lt__", x, y);
}

function atMost(x, y) {
  return areAlike(x, y) ? x <= y : compare("__le__", x, y);
}

function greater(x, y) {
  return areAlike(x, y) ? x > y : compare("__gt__", x, y);
}

function atLeast(x, y) {
  return areAlike(x, y) ? x >= y : compare("__ge__", x, y);
}

// Digits are the quickest way to see all of a bigint.
function hexDigits(int) {
  return (int < 0 ? -int : isInt(int) ? int : +int).toString(16);
}

function bitLength(int) {
  if (typeof int === "number" && int >>> 0 === int) return 32 - Math.clz32(int);
  const digits = hexDigits(int);
  return 4 * (digits.length - 1) + bitLength(parseInt(digits[0], 16));
}

const BITS_IN_DIGIT = new Uint8Array(128).map((_, code) =>
  parseInt(String.fromCharCode(code), 16).toString(2).split("1").length - 1);

function bitCount(int) {
  const digits = hexDigits(int);
  let count = 0;
  for (let at = 0; at < digits.length; at++) count += BITS_IN_DIGIT[digits.charCodeAt(at)];
  return count;
}
