/** Takes the place of the site's worker in `wordworks serve`. It caches nothing, so every page is the latest. */

declare const self: ServiceWorkerGlobalScope;

/** These are the pages that a published site's worker answered from its cache, on this same address. */
async function reloadControlledPages(): Promise<void> {
  for (const page of await self.clients.matchAll({ type: "window" })) void page.navigate(page.url);
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(reloadControlledPages()));

export {};
