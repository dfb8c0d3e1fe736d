// Given a browser's name and version, writes a script that deletes the built-ins and DOM members
// which that browser does not have.
const { OWNERS, children, supports } = require("./support.js");

const browser = process.argv.slice(2);
const missing = [...OWNERS, ...OWNERS.flatMap(children)]
  .filter((feature) => !supports(browser, feature, { inPart: true }))
  .map((feature) => feature.replace(/^(api|javascript\.builtins)\./, "").split("."));

function remove(paths) {
  for (const [owner, member] of paths) {
    if (!member) delete window[owner];
    else if (owner === "Window") delete window[member];
    else if (member.endsWith("_static")) delete window[owner]?.[member.replace("_static", "")];
    else for (const holder of [window[owner], window[owner]?.prototype]) delete holder?.[member];
  }
}

// Members first, while their owners can still be reached.
console.log(`(${remove})(${JSON.stringify(missing.reverse())})`);
