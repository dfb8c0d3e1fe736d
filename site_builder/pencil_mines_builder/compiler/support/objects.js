// Classes and attributes.

// An instance of a plain class, which is one with no built-in base.
// Its attributes are read and written straight in `$own`, which is also its __dict__.
class Instance {
  constructor(cls) {
    this.ob_type = cls;
    this.$own = this[DICT] = $B.empty_dict();
  }
}

function isPlain(cls) {
  return cls.tp_mro.every((base) => base === _b_.object || base.tp_flags & $B.TPFLAGS.HEAPTYPE);
}

function defineClass(globals, name, bases, runBody) {
  const namespace = dictOf([["__module__", globals.__name__]]);
  runBody(namespace);
  if ("__eq__" in namespace) namespace.__hash__ ??= None;
  const cls = _b_.type.tp_new(_b_.type, [name, tuple(bases), namespace], dictOf([]));
  cls.ht_qualname = name;
  if (isPlain(cls)) {
    cls.$factory = (...args) => {
      const self = new Instance(cls);
      cls.tp_init(self, ...args);
      return self;
    };
  }
  return cls;
}

// What a class or its bases define under a name, before any binding.
function inherited(cls, name) {
  for (const base of cls.tp_mro) {
    const member = base[DICT][name];
    if (member !== undefined) return member;
  }
}

function attribute(owner, name) {
  if (owner instanceof Instance) {
    const value = owner.$own[name];
    if (value !== undefined) return value;
    const member = inherited(owner.ob_type, name);
    if (member?.ob_type === _b_.property && typeof member.prop_get === "function") {
      return member.prop_get(owner);
    }
  } else if (owner instanceof Foreign) {
    const value = foreignAttribute(owner, name);
    if (value !== MISSING) return value;
  }
  return $B.$getattr(owner, name);
}

// The value comes first, because Python evaluates it first.
function setAttribute(value, owner, name) {
  const isOwn =
    owner instanceof Instance &&
    (owner.$own[name] !== undefined || inherited(owner.ob_type, name) === undefined);
  if (isOwn) owner.$own[name] = value;
  else $B.$setattr(owner, name, value);
}

// What `owner.name(...)` calls. It takes the owner first, so no bound method is made.
function method(owner, name) {
  if (owner instanceof Instance) {
    const member = owner.$own[name] === undefined && inherited(owner.ob_type, name);
    if (member?.ob_type === $B.function) return member;
  } else if (owner instanceof Foreign) {
    return foreignMethod(owner, name);
  } else {
    const kind = typeOf(owner);
    const member = kind !== _b_.type && kind[DICT][name];
    if (member?.ob_type === $B.method_descriptor) return member.method;
  }
  const func = callable(attribute(owner, name));
  return (_, ...args) => func(...args);
}
