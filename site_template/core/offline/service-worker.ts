/** Keeps one release in a cache, and answers from it. A new release waits until the player accepts it. */

/** Put before this script by the build. */
declare const RELEASE: {
  version: string;
  /** A page's revision is written in it; any other file's is its hash. */
  files: Record<string, string>;
  /** In a large site, under each game's page: the files that are kept only once that game has been opened. */
  games: Record<string, string[]>;
  /** Today's puzzle may be only in today's release, so pages come from the network if they can, and none waits. */
  nightly: boolean;
  /** What is shown offline for a game that is not kept, and for any other page that is not. */
  gameNotKept: string;
  pageNotKept: string;
};
declare const self: ServiceWorkerGlobalScope;

const scope = new URL(self.registration.scope);
// One owner's sites can share an origin, and so its caches.
const PREFIX = `wordworks:${scope.pathname}:`;
const CACHE = PREFIX + RELEASE.version;
const PATIENCE_MS = 4000;
const WAS_ACTIVE = `${scope.href}?was-active`;

const urlOf = (path: string): string => new URL(path, scope).href;
const revisions = new Map(Object.entries(RELEASE.files).map(([path, revision]) => [urlOf(path), revision]));
const games = new Map(Object.entries(RELEASE.games).map(([path, files]) => [urlOf(path), files.map(urlOf)]));

const isPage = (url: string): boolean => url.endsWith("/");
const isAsset = (url: string): boolean => url.startsWith(`${scope.href}assets/`);
const pageOf = (html: string, status = 200): Response =>
  new Response(html, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });

/** A file is kept under its revision, so that any release can reuse it. An asset's name has it already. */
function keyOf(url: string): string {
  return isAsset(url) ? url : `${url}?${encodeURIComponent(revisions.get(url) ?? "")}`;
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function kept(url: string, anyRevision = false): Promise<Response | undefined> {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(keyOf(url), {
      cacheName,
      ignoreVary: true,
      ignoreSearch: anyRevision,
    });
    if (response) return response;
  }
  return undefined;
}

/** Fails on a file from any other release, as a host can serve in the middle of a deployment. */
async function download(url: string): Promise<Response> {
  const revision = revisions.get(url) as string;
  // "reload" passes the HTTP cache, where GitHub Pages lets old pages stay for ten minutes.
  const response = await fetch(url, { cache: "reload", integrity: isPage(url) ? "" : revision });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (!isPage(url)) return response;
  const html = await response.text();
  if (!html.includes(revision)) throw new Error(`${url} is from another release`);
  // A fresh response, because one that was redirected may not answer a navigation.
  return pageOf(html);
}

async function keep(urls: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const keepOne = async (url: string): Promise<void> => {
    if (!(await cache.match(keyOf(url))))
      await cache.put(keyOf(url), (await kept(url)) ?? (await download(url)));
  };
  await Promise.all(urls.map(keepOne));
}

/** Its page comes last, so that a game whose page is kept is whole. */
async function keepGame(page: string): Promise<void> {
  await keep(games.get(page)?.filter((url) => url !== page) ?? []);
  await keep([page]);
}

async function install(): Promise<void> {
  // WebKit can lose what an interrupted install left, after it has been found there.
  await caches.delete(CACHE);
  const onDemand = new Set([...games.values()].flat());
  await keep([...revisions.keys()].filter((url) => !onDemand.has(url)));
  for (const page of games.keys()) if (await kept(page, true)) await keepGame(page);
  if (RELEASE.nightly) await self.skipWaiting();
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

async function answer(request: Request, url: string): Promise<Response> {
  const response = revisions.has(url) || isAsset(url) ? await kept(url) : undefined;
  if (response && RELEASE.nightly && request.mode === "navigate") {
    const fresh = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
      () => {},
    );
    if (fresh?.ok) return pageOf(await fresh.text());
  }
  if (response || request.mode !== "navigate") return response ?? fetch(request);
  const notice = games.has(url) ? RELEASE.gameNotKept : RELEASE.pageNotKept;
  return fetch(request).catch(() => pageOf(notice.replace("@home@", scope.href), 404));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "activate") void self.skipWaiting();
  // If the host has moved on to another release, that release's worker keeps the game.
  else if (games.has(event.data)) event.waitUntil(keepGame(event.data).catch(() => {}));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (request.method !== "GET") return;
  if (revisions.has(`${url}/`)) event.respondWith(Response.redirect(`${url}/${search}`));
  else if (revisions.has(url) || isAsset(url) || request.mode === "navigate") {
    event.respondWith(answer(request, url));
  }
});

export {};
