/** This site's store, in the browser's localStorage. */
import { siteUrl } from "../page";
import { Store } from "./store";

const SETTLE_MS = 100;
export const CANNOT_SAVE = "cannot-save";

// An event keeps saving free of the page's widgets.
export const store = new Store(
  () => localStorage,
  siteUrl.pathname,
  () => dispatchEvent(new Event(CANNOT_SAVE)),
);

export function onChangeElsewhere(listener: () => void): void {
  let timer = 0;
  // An import in another tab sends thousands of events; only the last needs an answer.
  addEventListener("storage", (event) => {
    if (!store.concerns(event.key)) return;
    clearTimeout(timer);
    timer = window.setTimeout(listener, SETTLE_MS);
  });
  // A page brought back by the Back button has missed any storage events.
  addEventListener("pageshow", (event) => event.persisted && listener());
}
