// Imports, the two built-in modules, and start-up. Nothing is ever fetched.

const bodies = new Map();
const imported = new Map();

function register(name, body) {
  bodies.set(name, body);
}

function importModule(name) {
  if (imported.has(name)) return imported.get(name);
  if (!bodies.has(name)) fail(_b_.ModuleNotFoundError, `No module named '${name}'`);
  const dot = name.lastIndexOf(".");
  const parent = dot > 0 && importModule(name.slice(0, dot));
  if (imported.has(name)) return imported.get(name);

  const module = new Instance(ModuleType);
  module.$own.__name__ = name;
  imported.set(name, module);
  try {
    bodies.get(name)(module.$own);
  } catch (error) {
    imported.delete(name);
    throw error;
  }
  if (parent) parent.$own[name.slice(dot + 1)] = module;
  return module;
}

function importFrom(origin, name) {
  const names = importModule(origin).$own;
  if (name in names) return names[name];
  if (bodies.has(`${origin}.${name}`)) return importModule(`${origin}.${name}`);
  fail(_b_.ImportError, `cannot import name '${name}' from '${origin}'`);
}

function importAll(globals, origin, names) {
  for (const name of names.split(" ")) globals[name] = importFrom(origin, name);
}

const ModuleType = $B.make_builtin_class("module");

// A failure is thrown as an Error, so that window.onerror sees it.
function start(name) {
  try {
    callable(importFrom(name, "main"))();
  } catch (thrown) {
    throw reportable(thrown);
  }
}

function fromJson(data) {
  if (data === null) return None;
  if (typeof data !== "object") return toPython(data);
  if (Array.isArray(data)) return list(data.map(fromJson));
  return dictOf(Object.entries(data).map(([key, value]) => [text(key), fromJson(value)]));
}

// An int beyond 2**53 is written in full where the browser can, and refused where it cannot.
function withBigInts(_, value) {
  return typeof value === "bigint" && JSON.rawJSON ? JSON.rawJSON(String(value)) : value;
}

register("browser", (names) => {
  names.window = toPython(window);
  names.document = toPython(document);
});

register("javascript", (names) => {
  names.NULL = null;
  names.UNDEFINED = undefined;
  names.JSON = new Instance(ModuleType);
  names.JSON.$own.parse = (json) => fromJson(crossing(() => JSON.parse(toJs(json))));
  names.JSON.$own.stringify = (value, _, indent) =>
    toPython(crossing(() => JSON.stringify(toJs(value), withBigInts, indent)));
});
