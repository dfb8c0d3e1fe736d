// Python's generators are JavaScript's. They hold no frame, so an abandoned one is just garbage.

const GeneratorType = $B.make_builtin_class("generator");

// It has no `return` method, so leaving a loop early leaves the generator open, as in Python.
class Generator {
  constructor(steps) {
    this.ob_type = GeneratorType;
    this.steps = steps;
  }

  [Symbol.iterator]() {
    return this;
  }

  next(value = None) {
    try {
      return finishedWithNone(this.steps.next(value));
    } catch (error) {
      throw escaped(error);
    }
  }

  throw(error) {
    try {
      return finishedWithNone(this.steps.throw(error));
    } catch (thrown) {
      throw escaped(thrown);
    }
  }
}

function finishedWithNone(step) {
  if (step.done && step.value === undefined) step.value = None;
  return step;
}

// Otherwise a stray StopIteration would pass for the generator's own end.
function escaped(error) {
  if (error?.ob_type !== _b_.StopIteration) return error;
  return callable(_b_.RuntimeError)("generator raised StopIteration");
}

function generator(steps) {
  return new Generator(steps);
}

function* eachOf(iterable) {
  for (const each of iterate(iterable)) yield each;
  return None;
}

function delegate(iterable) {
  return iterable instanceof Generator ? iterable : eachOf(iterable);
}

function yielded({ done, value }) {
  if (done) throw callable(_b_.StopIteration)(...(value === None ? [] : [value]));
  return value;
}

GeneratorType.tp_iter = (self) => self;
GeneratorType.tp_iternext = (self) => self;
GeneratorType[$B.FAST_ITER] = (self) => self;
GeneratorType.tp_methods = ["send", "throw", "close"];
GeneratorType.tp_funcs = {
  send: (self, value) => yielded(self.next(value)),
  throw: (self, error) => yielded(self.throw(raised(error))),
  close(self) {
    try {
      if (self.throw(raised(_b_.GeneratorExit)).done) return None;
    } catch (error) {
      if (error?.ob_type === _b_.GeneratorExit) return None;
      throw error;
    }
    fail(_b_.RuntimeError, "generator ignored GeneratorExit");
  },
};
