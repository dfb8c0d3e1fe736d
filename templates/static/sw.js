// Keeps the pages that a player has visited, with all that they need, for use with no network.
//
// The builder supplies RELEASE: its `id`, the files that each page `needs`, and the `frames`
// that full pages show as a preview. Each release has a cache of its own. A page is stored, or
// shown in place of a stored one, only once all its code has arrived, so releases never mix.
"use strict";

const ROOT = new URL(".", location);
// Several sites can share an origin. A URL's path holds no space, so no prefix holds another.
const PREFIX = `pencil-mines ${ROOT.pathname} `;
const CACHE = PREFIX + RELEASE.id;
const INDEX = "index.html";
const CODE = /assets\/\w+\.([0-9a-f]{12})\.(?:js|css)/g;
const FILES = new Set(Object.values(RELEASE.needs).flat());
const TIMEOUT_MS = 3000;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

// A page asks to be kept, since it may have loaded before this worker could see it.
addEventListener("message", (event) => {
  const page = pathOf(event.source.url);
  if (!isPage(page)) return;
  const answer = (kept) => event.source.postMessage({ kept });
  event.waitUntil(keep([page]).then(() => answer(true), () => answer(false)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || path === null) return;
  if (isPage(path)) {
    if (request.mode === "navigate") event.respondWith(visit(event, path));
  } else if (path.match(CODE)) {
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
  } else if (FILES.has(path)) {
    event.respondWith(fetch(request).catch(async () => (await stored(path)) ?? Response.error()));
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
    const code = await codeNamedBy(response);
    const ours = code.length && code.every((file) => FILES.has(file));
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

// A copy forgets any redirect. Browsers refuse a redirected response as the answer to a visit.
async function fetchCopy(path, cache) {
  const response = await fetch(urlOf(path), { cache });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return new Response(await response.blob(), { headers: response.headers });
}

// Visits

// The network comes first, so that a site which has changed or moved is not hidden by its copy.
async function visit(event, page) {
  const { request } = event;
  const kept = await inRelease(page);
  if (!kept) return fetch(request).catch(() => substituteFor(page, request));
  const fresh = fetchWhole(request).catch(() => kept);
  event.waitUntil(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, kept));
  return Promise.race([fresh, late]);
}

// Throws unless the host gives the page and all the code that it names.
async function fetchWhole(request) {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500) throw new Error(`the host answered ${response.status}`);
  const code = await downloadMissing(await codeNamedBy(response));
  const cache = await caches.open(CACHE);
  for (const [path, file] of code) await cache.put(urlOf(path), file);
  return response;
}

// Redirects to a kept page of the same kind. Its relative links hold only at its own address.
async function substituteFor(page, request) {
  const isFull = (path) => path in RELEASE.frames;
  const substitute = (await pagesIn(CACHE)).find((path) => isFull(path) === isFull(page));
  if (!substitute) return Response.error();
  return Response.redirect(urlOf(substitute) + new URL(request.url).search);
}

async function codeNamedBy(response) {
  return (await response.clone().text()).match(CODE) ?? [];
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
