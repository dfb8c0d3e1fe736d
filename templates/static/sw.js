// Keeps each language that a player has visited, with all that it needs, for use with no network.
//
// The builder supplies RELEASE: its `id` and `iconPath`, the files that each page `needs`, the
// `frames` that full pages show, one for each language, and by that frame the pages that are kept
// `together`. Each release has a cache of its own. A page is stored, or shown in place of a stored
// one, only once all its code has arrived, so releases never mix.
"use strict";

const ROOT = new URL(".", location);
// Several sites can share an origin. A URL's path holds no space, so no prefix holds another.
const PREFIX = `pencil-mines ${ROOT.pathname} `;
const CACHE = PREFIX + RELEASE.id;
const INDEX = "index.html";
const CODE = /assets\/\w+\.([0-9a-f]{12})\.(?:js|css)/g;
const FILES = new Set(Object.values(RELEASE.needs).flat());
const TIMEOUT_MS = 3000;
const GONE = [404, 410];
const NO_SUCH_PAGE = "no-such-page/";
const PROBE = "?probe=";
const DOUBTED = ".doubted"; // after a page's path: since when something else has answered for it
const LONGEST_DOUBT_MS = 7 * 24 * 60 * 60 * 1000;

// Each entry is wanted a moment after it is made, so memory will do.
const probed = new Map(); // whether a page has moved
const standingIn = new Set(); // pages that were given in place of another language's

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("message", (event) => {
  const page = pathOf(event.source.url);
  if (!isPage(page)) return;
  if (typeof event.data?.hasMoved === "boolean") {
    probed.set(page, event.data.hasMoved);
    event.source.postMessage("noted");
    return;
  }
  // A page asks to be kept, since it may have loaded before this worker could see it.
  const standsIn = standingIn.delete(page);
  const answer = (kept) => event.source.postMessage({ kept, standsIn });
  event.waitUntil(keepWithLanguage(page).then(() => answer(true), () => answer(false)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || path === null || request.url.includes(PROBE)) return;
  if (isPage(path)) {
    if (request.mode === "navigate") event.respondWith(visit(event, path));
  } else if (path.match(CODE)) {
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
  } else if (FILES.has(path)) {
    event.respondWith(otherFile(event, path));
  }
});

// Releases

async function install() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const open = tabs.map((tab) => pathOf(tab.url)).filter(isPage);
  const visited = await Promise.all((await ownCaches()).map(pagesIn));
  const pages = [...open, ...visited.flat()];
  await keep(pages.length ? pages : [INDEX]);
  await skipWaiting(); // open tabs are not reloaded: they play on with the code that they have
}

async function activate() {
  // The previous release stays, since an open tab may yet ask for its late-loading code.
  const [, ...older] = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// One at a time, so that a page which fails costs no other, and a slow network stays usable.
async function keepWithLanguage(page) {
  await keep([page]);
  let failure;
  for (const other of RELEASE.together[RELEASE.frames[page]] ?? []) {
    await keep([other]).catch((error) => (failure = error));
  }
  if (failure) throw failure;
}

// Stores pages of this release with their files, or throws and stores nothing.
async function keep(pages) {
  const frames = pages.map((page) => RELEASE.frames[page]).filter(Boolean);
  const wanted = [...pages, ...frames];
  const files = await downloadMissing(wanted.flatMap((page) => RELEASE.needs[page]));
  const documents = await downloadMissing(wanted);
  const cache = await caches.open(CACHE);
  for (const [path, response] of [...files, ...documents]) await cache.put(urlOf(path), response);
}

async function downloadMissing(paths) {
  const downloads = [...new Set(paths)].map(async (path) =>
    (await inRelease(path)) ? [] : [[path, await download(path)]],
  );
  return (await Promise.all(downloads)).flat();
}

async function download(path) {
  if (path.match(CODE)) return downloadCode(path);
  const response = await fetchCopy(path, "reload");
  if (isPage(path)) {
    const ours = codeOfWholePage(await response.clone().text()).every((file) => FILES.has(file));
    if (!ours) throw new Error(`${path} belongs to another release`);
  }
  return response;
}

// The hash in the name vouches for the bytes, so a copy that is already here saves a download.
async function downloadCode(path) {
  const near = (await stored(path)) ?? (await fetchCopy(path, "default").catch(() => null));
  if (near && (await matchesName(near, path))) return near;
  const fresh = await fetchCopy(path, "reload");
  if (await matchesName(fresh, path)) return fresh;
  throw new Error(`${path} arrived damaged`);
}

async function matchesName(response, path) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  const [[, expected]] = path.matchAll(CODE);
  return hex.join("").startsWith(expected);
}

async function fetchCopy(path, cache) {
  return wholeCopy(await fetch(urlOf(path), { cache }), path);
}

// A copy forgets any redirect. Browsers refuse a redirected response as the answer to a visit.
async function wholeCopy(response, path) {
  const { ok, status, headers } = response;
  if (!ok) throw new Error(`${path} answered ${status}`);
  // A host may take a name without an extension for a page's.
  const isOtherKind = /\.\w+$/.test(path) && !/\.x?html?$/i.test(path);
  if (isOtherKind && kindOf(response) === "text/html") {
    throw new Error(`a page arrived in place of ${path}`);
  }
  return new Response(await response.blob(), { status, headers });
}

function kindOf(response) {
  return response.headers.get("Content-Type")?.split(";")[0];
}

// Visits

// The network comes first, so that a site which has changed or moved is not hidden by its copy.
async function visit(event, page) {
  const { request } = event;
  const kept = await inRelease(page);
  if (!kept) return firstVisit(request, page);
  const hasMoved = probed.get(page);
  probed.delete(page);
  return unlessLateOrFailed(event, fromHost(request, page, hasMoved), kept);
}

function unlessLateOrFailed(event, answer, kept) {
  const settled = answer.catch(() => kept);
  event.waitUntil(settled);
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, kept));
  return Promise.race([settled, late]);
}

// Throws unless the host gives a whole page with all its code, or the page has gone or moved.
async function fromHost(request, page, hasMoved) {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (GONE.includes(response.status)) return response;
  if (response.type === "opaqueredirect") return redirection(request, page, response, hasMoved);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const text = await response.clone().text();
  if (isForeign(text)) return onceMeant(page, response);
  const code = await downloadMissing(codeOfWholePage(text));
  const cache = await caches.open(CACHE);
  for (const [path, file] of code) await cache.put(urlOf(path), file);
  await cache.delete(urlOf(page + DOUBTED));
  return response;
}

// A worker is told neither a redirect's status nor its target, so it looks at where it ends.
async function redirection(request, page, redirect, hasMoved) {
  if (hasMoved === undefined) {
    const end = await fetch(request.url, { cache: "no-cache" }).catch(() => null);
    if (!end) return probe();
    hasMoved = end.ok && isWholePage(await end.text());
  }
  return hasMoved ? redirect : onceMeant(page, redirect);
}

// Another origin's answers cannot be read, but a page can tell whether a picture loads from there.
// Only a site that has moved gives its icon: a sign-in page stands in for every file alike.
function probe() {
  const script = `
    const workers = navigator.serviceWorker, icon = new Image();
    workers.onmessage = () => location.reload();
    new Promise((resolve) => {
      icon.onload = () => resolve(true);
      icon.onerror = () => resolve(false);
      setTimeout(resolve, ${TIMEOUT_MS}, false);
    }).then((hasMoved) => workers.controller.postMessage({ hasMoved }));
    icon.src = "${urlOf(RELEASE.iconPath) + PROBE + Date.now()}";`;
  const page = `<!doctype html><meta name="color-scheme" content="light dark">`;
  const headers = { "Content-Type": "text/html" };
  return new Response(`${page}<script>${script}</script>`, { headers });
}

// A sign-in or maintenance page passes, and answers for every address. A publisher's replacement
// is still there at the next visit, on a host that knows a wrong address; or else it lasts.
async function onceMeant(page, response) {
  const note = await inRelease(page + DOUBTED);
  if (note) {
    if (Date.now() - Number(await note.text()) > LONGEST_DOUBT_MS) return response;
    const wrong = await fetch(urlOf(NO_SUCH_PAGE), { cache: "no-store", redirect: "manual" });
    if (GONE.includes(wrong.status)) return response;
  } else {
    await (await caches.open(CACHE)).put(urlOf(page + DOUBTED), new Response(String(Date.now())));
  }
  throw new Error("the answer is no page of this site");
}

async function firstVisit(request, page) {
  const response = await fetch(request).catch(() => Response.error());
  const hasFailed =
    response.type === "error" || (response.status >= 400 && !GONE.includes(response.status));
  return (hasFailed && (await substituteFor(page, request))) || response;
}

// Redirects to the same page in a kept language, or else to a front page. A page's relative links
// hold only at its own address.
async function substituteFor(page, request) {
  const { frames } = RELEASE;
  const nameOf = (path) => path.replace(/^[^/]*\//, "");
  const kept = await pagesIn(CACHE);
  const named = (name) => kept.filter((path) => nameOf(path) === name);
  const alike = named(nameOf(page)).length || !frames[page] ? named(nameOf(page)) : named(INDEX);
  const inLanguageOf = (other) => alike.find((path) => frames[path] === frames[other]);
  const sameLanguage = inLanguageOf(page);
  const cameFrom = request.referrer ? inLanguageOf(pathOf(request.referrer)) : undefined;
  const substitute = sameLanguage ?? cameFrom ?? alike[0];
  if (!substitute) return null;
  if (!sameLanguage) standingIn.add(substitute);
  return Response.redirect(urlOf(substitute) + new URL(request.url).search);
}

// Pictures, manifests and a publisher's own files, whose names need not change with their bytes.
async function otherFile(event, path) {
  const { request } = event;
  const kept = await stored(path);
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) =>
    kindOf(response) === kindOf(kept) ? wholeCopy(response, path) : kept,
  );
  return unlessLateOrFailed(event, fresh, kept);
}

// Telling pages apart

// The page's data is the last thing in a page, so a page that was cut short lacks its end.
function isWholePage(text) {
  const data = text.search(/<script[^>]* id=["']?page-data\b/);
  return data >= 0 && text.includes("</script>", data) && text.search(CODE) >= 0;
}

function codeOfWholePage(text) {
  if (!isWholePage(text)) throw new Error("the page is not whole");
  return text.match(CODE);
}

// Somebody's page, as opposed to nothing at all, or the first part of one of this site's.
function isForeign(text) {
  return /<\/|<meta/i.test(text) && !text.includes(" data-root=") && text.search(CODE) < 0;
}

// Caches and paths

// Newest first.
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

async function pagesIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map((request) => pathOf(request.url)).filter(isPage);
}

function inRelease(path, cacheName = CACHE) {
  return caches.match(urlOf(path), { cacheName, ignoreVary: true });
}

async function stored(path) {
  for (const name of await ownCaches()) {
    const response = await inRelease(path, name);
    if (response) return response;
  }
}

function isPage(path) {
  return Object.hasOwn(RELEASE.needs, path);
}

// The file that a URL means, from the site's root. Null when it means none.
function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return null;
  const path = pathname.slice(ROOT.pathname.length) + (pathname.endsWith("/") ? INDEX : "");
  try {
    return decodeURIComponent(path);
  } catch {
    return null; // a stray % names no file
  }
}

function urlOf(path) {
  return ROOT.href + path.split("/").map(encodeURIComponent).join("/");
}
