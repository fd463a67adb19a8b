/** This site's store, in the browser's localStorage. */
import { siteUrl } from "../page";
import { Store } from "./store";

export const CANNOT_SAVE = "cannot-save";

// An event keeps saving free of the page's widgets.
export const store = new Store(
  () => localStorage,
  siteUrl.pathname,
  () => dispatchEvent(new Event(CANNOT_SAVE)),
);

export function onChangeElsewhere(listener: () => void): void {
  addEventListener("storage", (event) => store.concerns(event.key) && listener());
  // A page brought back by the Back button has missed any storage events.
  addEventListener("pageshow", (event) => event.persisted && listener());
}
