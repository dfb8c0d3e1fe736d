// The match statement. Each pattern becomes a condition that binds names as it goes.

const allOf = (conditions) => `(${conditions.join("&&") || "true"})`;
const captures = (name, value) => (given(name) ? [`(${place(name)}=${value},true)`] : []);

// Tests a part of the subject, which may be missing.
function part(pattern, value) {
  const held = scope.temporary();
  return `(${held}=${value})!==$B.NULL&&${matches(pattern, held)}`;
}

const PATTERNS = {
  MatchValue: (node, subject) => [`equal(${subject},${emit(node.value)})`],
  MatchSingleton: ({ value }, subject) => [
    `${subject}===${typeof value === "boolean" ? value : "None"}`,
  ],
  MatchOr: (node, subject) => [node.patterns.map((each) => matches(each, subject)).join("||")],
  MatchStar: (node, subject) => captures(node.name, subject),
  MatchAs: (node, subject) => [
    ...(given(node.pattern) ? [matches(node.pattern, subject)] : []),
    ...captures(node.name, subject),
  ],
  MatchSequence({ patterns }, subject) {
    const star = patterns.findIndex((each) => kindOf(each) === "MatchStar");
    const parts = scope.temporary();
    return [
      `(${parts}=matchSequence(${subject},${patterns.length},${star}))`,
      ...patterns.map((each, at) => matches(each, `${parts}[${at}]`)),
    ];
  },
  MatchMapping(node, subject) {
    const lookUp = (key) => `dictValue(${subject},${emit(key)})`;
    return [
      `$isinstance(${subject},_b_.dict)`,
      ...node.patterns.map((each, at) => part(each, lookUp(node.keys[at]))),
      ...captures(node.rest, `without(${subject},[${spread(node.keys)}])`),
    ];
  },
  MatchClass(node, subject) {
    const cls = emit(node.cls);
    const named = (name) => `$B.$getattr(${subject},${quote(name)},$B.NULL)`;
    return [
      `$isinstance(${subject},${cls})`,
      ...node.patterns.map((each, at) => part(each, `matchArgument(${subject},${cls},${at})`)),
      ...node.kwd_patterns.map((each, at) => part(each, named(node.kwd_attrs[at]))),
    ];
  },
};

const matches = (pattern, subject) => allOf(PATTERNS[kindOf(pattern)](pattern, subject));

lower({
  Match(node) {
    const subject = scope.temporary();
    const cases = node.cases.map(({ pattern, guard, body }) => {
      const conditions = [matches(pattern, subject), ...(given(guard) ? [test(guard)] : [])];
      return `if${allOf(conditions)}{${emitAll(body)}}`;
    });
    return `${subject}=${emit(node.subject)};${cases.join("else ")}`;
  },
});
