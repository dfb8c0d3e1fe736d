// What brython.js touches while it loads, and a bare JavaScript engine lacks.
globalThis.window = globalThis.self = globalThis;
globalThis.console = { log() {}, warn() {}, info() {}, error() {} };
globalThis.location = { href: "http://localhost/", origin: "http://localhost", pathname: "/" };
globalThis.navigator = { language: "en" };
globalThis.addEventListener = () => {};
globalThis.URL = class { pathname = "/"; search = ""; hash = ""; };
globalThis.Intl = { DateTimeFormat: class { format = () => ""; } };
