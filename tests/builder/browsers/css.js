// Finds the features of a stylesheet that a browser lacks.
const csstree = require("css-tree");
const { children, isKnown, lacking, supports } = require("./support.js");

const TYPES = [...children("css.types"), ...children("css.types").flatMap(children)];
const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

const plain = (name) => csstree.keyword(name).basename;
const has = (node, test) => Boolean(csstree.find(node, test));

// What one node uses. `property` is the feature of the declaration that it is in.
function featuresOf(node, property) {
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${name}`];
    case "Feature":
      return [`css.at-rules.media.${name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const list = node.children?.size > 1 ? [`css.selectors.${name}.argument_list`] : [];
      return [`css.selectors.${name}`, ...list];
    }
    case "Dimension":
      return [`css.types.length.${UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit}`];
    case "Identifier":
      return [`${property}.${name}`, `css.types.global_keywords.${name}`];
    case "Function": {
      const types = TYPES.filter((type) => type.endsWith(`.${name}`));
      return [`${property}.${name}`, ...types.slice(0, 1)];
    }
    default:
      return [];
  }
}

function lackedByDeclaration(browser, declaration) {
  const { custom, vendor, basename, name } = csstree.property(declaration.property);
  const asWritten = `css.properties.${name}`;
  const [property, prefix] =
    vendor && !isKnown(asWritten) ? [`css.properties.${basename}`, vendor] : [asWritten];
  if (!custom && !(isKnown(property) && supports(browser, property, { prefix }))) return [property];
  const used = [];
  csstree.walk(declaration.value, (node) => void used.push(...featuresOf(node, property)));
  return lacking(browser, used);
}

// A browser drops a declaration that it cannot read, and another spelling or an earlier value
// stands in. It cannot drop a custom property or a value with var(), which it reads too late.
function hasFallback(browser, declaration, block) {
  const { property, value } = declaration;
  const isReadLate = property.startsWith("--") || has(value, (node) => node.name === "var");
  const all = block.children.toArray().filter((node) => node.type === "Declaration");
  return all.some(
    (other, index) =>
      plain(other.property) === plain(property) &&
      (other.property !== property || (index < all.indexOf(declaration) && !isReadLate)) &&
      !lackedByDeclaration(browser, other).length,
  );
}

// Only a condition of plain tests joined by "and" is understood. Any other lets the browser in.
function isKeptOut(browser, rule) {
  if (rule.type !== "Atrule" || rule.name !== "supports") return false;
  const isPlain = !has(rule.prelude, (node) => ["not", "or"].includes(node.name));
  return isPlain && lackedBy(browser, rule.prelude).length > 0;
}

function lackedBy(browser, tree) {
  const lacked = [];
  csstree.walk(tree, function (node) {
    const { atrule, block, rule } = this;
    const isCondition = node === atrule?.prelude && atrule.name === "supports";
    if (isCondition || isKeptOut(browser, node)) return this.skip;
    if (node.type !== "Declaration") {
      const nesting = node.type === "Rule" && rule ? ["css.selectors.nesting"] : [];
      lacked.push(...lacking(browser, [...featuresOf(node), ...nesting]));
      return;
    }
    const isDescriptor = atrule && !rule;
    if (!isDescriptor && !(block && hasFallback(browser, node, block))) {
      lacked.push(...lackedByDeclaration(browser, node));
    }
    return this.skip;
  });
  return lacked;
}

module.exports = (text) => {
  const onParseError = (error) => {
    throw error;
  };
  const tree = csstree.parse(text, { parseCustomProperty: true, onParseError });
  return (browser) => lackedBy(browser, tree);
};
