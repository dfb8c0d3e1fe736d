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

  next() {
    try {
      const step = this.steps.next();
      if (step.done && step.value === undefined) step.value = None;
      return step;
    } catch (error) {
      // A stray StopIteration would pass for the generator's own end.
      if (error?.ob_type !== _b_.StopIteration) throw error;
      fail(_b_.RuntimeError, "generator raised StopIteration");
    }
  }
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

GeneratorType.tp_iter = (self) => self;
GeneratorType.tp_iternext = (self) => self;
GeneratorType[$B.FAST_ITER] = (self) => self;
