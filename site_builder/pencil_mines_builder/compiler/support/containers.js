// Items, slices, membership and loops.

function isDict(value) {
  return value?.[OB_TYPE] === _b_.dict;
}

function dictOf(pairs) {
  const dict = $B.empty_dict();
  for (const [key, value] of pairs) _b_.dict.$setitem(dict, key, value);
  return dict;
}

function setOf(items) {
  const set = _b_.set.$factory();
  for (const each of items) $B.set_add(set, each);
  return set;
}

function entries(dict) {
  if (!$B.is_dict(dict)) fail(_b_.TypeError, `'${$B.class_name(dict)}' object is not a mapping`);
  return Array.from(_b_.dict.$iter_items(dict), ({ key, value }) => [key, value]);
}

// A dict's value for a key, or MISSING. Brython's own look-up raises, which is slow.
function dictValue(dict, key) {
  if (typeof key === "string") return Object.hasOwn(dict, key) ? dict[key] : MISSING;
  const hash = $B.$hash(key);
  if ($B.hasOnlyStringKeys(dict) && !_b_.dict.$contains(dict, key)) return MISSING;
  const { found, value } = _b_.dict.$lookup_by_key(dict, key, hash);
  return found ? value : MISSING;
}

function item(owner, key) {
  if (typeof key === "number" && (isArray(owner) || typeof owner === "string")) {
    const at = key < 0 ? key + owner.length : key;
    if (at >= 0 && at < owner.length) return owner[at];
  } else if (isDict(owner)) {
    const value = dictValue(owner, key);
    return value === MISSING ? fail(_b_.KeyError, key) : value;
  }
  return $B.$getitem1(owner, key);
}

function setItem(value, owner, key) {
  const isInList = typeof key === "number" && owner?.ob_type === _b_.list;
  if (isInList && key >= 0 && key < owner.length) owner[key] = value;
  else $B.$setitem(owner, key, value);
}

function sliceOf(owner, start, stop, step) {
  const isBound = (bound) => bound === None || typeof bound === "number";
  if (owner instanceof String) return text(sliceOf($list(owner), start, stop, step).join(""));
  const isString = typeof owner === "string";
  if ((isString || isArray(owner)) && isBound(start) && isBound(stop)) {
    let part;
    if (step === None) {
      part = owner.slice(start === None ? 0 : start, stop === None ? undefined : stop);
    } else if (step === -1 && start === None && stop === None) {
      part = isString ? owner.split("").reverse().join("") : [...owner].reverse();
    }
    if (part !== undefined) return isString ? part : (owner.ob_type === _b_.list ? list : tuple)(part);
  }
  return $B.$getitem1(owner, _b_.slice.$fast_slice(start, stop, step));
}

function isIn(value, container) {
  if (isArray(container)) return container.some((each) => each === value || equal(each, value));
  if (isDict(container)) return dictValue(container, value) !== MISSING;
  if (typeof container === "string" && typeof value === "string") return container.includes(value);
  return $B.$is_member(value, container);
}

// It has no `return` method, so leaving a loop early leaves the iterator as it is.
class Counter {
  constructor(start, stop, step) {
    this.at = start;
    this.stop = stop;
    this.step = step;
  }

  [Symbol.iterator]() {
    return this;
  }

  next() {
    const value = this.at;
    this.at += this.step;
    return { done: this.step > 0 ? value >= this.stop : value <= this.stop, value };
  }
}

// Something that JavaScript's for...of can loop over.
function iterate(value) {
  if (isArray(value) || typeof value === "string" || value instanceof Generator) return value;
  if (value instanceof String) return Array.from(value, text);
  if (value?.ob_type === _b_.range && value.$safe) {
    return new Counter(value.start, value.stop, value.step);
  }
  if (isDict(value)) return walk(value, DICT_VIEWS.get($B.dict_keys));
  const view = DICT_VIEWS.get(value?.ob_type);
  return view ? walk(value.dict_obj, view) : $B.make_js_iterator(value, MISSING);
}

const DICT_VIEWS = new Map([
  [$B.dict_keys, ({ key }) => rewrapped(key)],
  [$B.dict_values, ({ value }) => value],
  [$B.dict_items, ({ key, value }) => tuple([rewrapped(key), value])],
]);

function* walk(dict, view) {
  for (const entry of _b_.dict.$iter_items(dict)) yield view(entry);
}

// `count` values. If `star` is given, the one at that place is a list of all that are spare.
function unpack(value, count, star = -1) {
  if (star < 0 && isArray(value) && value.ob_type === _b_.tuple && value.length === count) {
    return value;
  }
  const items = [...iterate(value)];
  if (star < 0 ? items.length !== count : items.length < count - 1) {
    const fault = items.length > count ? "too many" : "not enough";
    fail(_b_.ValueError, `${fault} values to unpack (expected ${count}, got ${items.length})`);
  }
  if (star >= 0) items.splice(star, 0, list(items.splice(star, items.length - count + 1)));
  return items;
}
