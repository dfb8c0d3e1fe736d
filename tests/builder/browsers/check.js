// Reads {browsers: {name: version}, files: {name: text}} from standard input.
// Writes {file: {feature: [the browsers that lack it]}}. A syntax error counts as a feature.
const readCss = require("./css.js");
const readScript = require("./javascript.js");

const { browsers, files } = JSON.parse(require("fs").readFileSync(0, "utf8"));

function read(name, text) {
  try {
    if (name.endsWith(".css")) return readCss(text);
    return name.endsWith(".es5.js") ? readScript(text, 5) : readScript(text);
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    return () => [`syntax: ${error.message}`];
  }
}

const report = {};
for (const [name, text] of Object.entries(files)) {
  const lackedBy = read(name, text);
  const faults = (report[name] = {});
  for (const browser of Object.entries(browsers)) {
    for (const feature of new Set(lackedBy(browser))) (faults[feature] ??= []).push(browser[0]);
  }
}
console.log(JSON.stringify(report));
