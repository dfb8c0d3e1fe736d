// Answers from MDN's data. A feature is named by its path there, such as "css.types.round".
const data = require("@mdn/browser-compat-data");

const entry = (feature) => feature.split(".").reduce((node, key) => node?.[key], data);
const isKnown = (feature) => Boolean(entry(feature)?.__compat);

// The features directly under one.
function children(feature) {
  return Object.keys(entry(feature)).map((name) => `${feature}.${name}`).filter(isKnown);
}

// Versions such as "15.10", "20.0" and "≤37". "preview" and false compare as NaN.
function rank(version) {
  const [major, minor = 0] = String(version).replace("≤", "").split(".");
  return major * 100 + Number(minor);
}

// `browser` is [name, version]. A `prefix` asks about that spelling. Flags do not count.
function supports([name, version], feature, { prefix, inPart } = {}) {
  return [entry(feature).__compat.support[name] ?? []].flat().some(
    (range) =>
      rank(range.version_added) <= rank(version) &&
      !(rank(range.version_removed) <= rank(version)) &&
      range.prefix === prefix &&
      !range.alternative_name &&
      (inPart || !range.partial_implementation) &&
      !range.flags,
  );
}

// Those of the features that MDN knows and the browser lacks.
function lacking(browser, features) {
  return features.filter((feature) => isKnown(feature) && !supports(browser, feature));
}

// The interfaces and built-in objects, and the functions that stand beside them.
const OWNERS = [...children("api"), ...children("javascript.builtins")];

module.exports = { OWNERS, children, isKnown, lacking, supports };
