/** Keeps one whole release in a cache, and answers from it. A new release waits until the player accepts it. */

/** Put before this script by the build. A page's revision is written in it; any other file's is its hash. */
declare const RELEASE: { version: string; files: Record<string, string> };
declare const self: ServiceWorkerGlobalScope;

const scope = new URL(self.registration.scope);
// One owner's sites can share an origin, and so its caches.
const PREFIX = `wordworks:${scope.pathname}:`;
const CACHE = PREFIX + RELEASE.version;
const WAS_ACTIVE = `${scope.href}?was-active`;
const revisions = new Map(Object.entries(RELEASE.files).map(([path, r]) => [new URL(path, scope).href, r]));

const isPage = (url: string): boolean => url.endsWith("/");
const isAsset = (url: string): boolean => url.startsWith(`${scope.href}assets/`);

/** A file is kept under its revision, so that any release can reuse it. An asset's name has it already. */
function keyOf(url: string): string {
  return isAsset(url) ? url : `${url}?${encodeURIComponent(revisions.get(url) ?? "")}`;
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function kept(url: string): Promise<Response | undefined> {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(keyOf(url), { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Fails on a file from any other release, as a host can serve in the middle of a deployment. */
async function download(url: string, revision: string): Promise<Response> {
  // "reload" passes the HTTP cache, where GitHub Pages lets old pages stay for ten minutes.
  const response = await fetch(url, { cache: "reload", integrity: isPage(url) ? "" : revision });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (!isPage(url)) return response;
  const html = await response.text();
  if (!html.includes(revision)) throw new Error(`${url} is from another release`);
  // A fresh response, because one that was redirected may not answer a navigation.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async ([url, revision]: [string, string]): Promise<void> =>
    cache.put(keyOf(url), (await kept(url)) ?? (await download(url, revision)));
  await Promise.all([...revisions].map(keep));
}

/** The release before stays, for tabs that still run it. Caches are listed oldest first. */
async function activate(): Promise<void> {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const marked = await Promise.all(others.map((cacheName) => caches.match(WAS_ACTIVE, { cacheName })));
  const previous = others.filter((_, index) => marked[index]).at(-1);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "activate" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET") return;
  if (revisions.has(`${url}/`)) event.respondWith(Response.redirect(`${url}/${search}`));
  else if (revisions.has(url) || isAsset(url)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
  }
});

export {};
