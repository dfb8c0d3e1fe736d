// Shows the 404 page in the language of its address, or else in the browser's.
// The builder supplies SITE. A host shows this page at any depth, where no Python could be found.
"use strict";

const TAG = /^[a-z]{2,3}([-_][a-z\d]{2,4}){0,2}$/i;

function nearestLanguage(tag) {
  for (const parts = tag.toLowerCase().split(/[-_]/); parts.length; parts.pop()) {
    if (Object.hasOwn(SITE.languageTable, parts.join("-"))) return SITE.languageTable[parts.join("-")];
  }
}

// Without a base URL, the site's top is the nearest folder above that holds its icon.
async function findPath() {
  for (const folders = location.pathname.split("/").slice(0, -1); folders.length; folders.pop()) {
    const path = `${folders.join("/")}/`;
    const icon = new Image();
    icon.src = location.origin + path + SITE.iconPath;
    if (await icon.decode().then(() => true, () => false)) return path;
  }
  return "/";
}

function show(path) {
  for (const link of document.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href"), location.origin + path);
  }
  const [folder, name = ""] = location.pathname.slice(path.length).split("/");
  const wanted = [TAG.test(folder) ? folder : "", ...navigator.languages];
  const tag = wanted.map(nearestLanguage).find(Boolean) ?? document.documentElement.lang;
  const sections = [...document.querySelectorAll("section")];
  const chosen = sections.find((section) => section.lang === tag);
  for (const section of sections) section.hidden = section !== chosen;
  Object.assign(document.documentElement, { lang: tag, dir: chosen.dir });
  document.title = chosen.dataset.title;
  // A level that the site no longer offers has no page, but it still plays.
  const level = name.toLowerCase();
  if (SITE.levels.includes(level)) location.replace(`${chosen.querySelector("a")}#level=${level}`);
}

if (SITE.path) show(SITE.path);
else findPath().then(show);
