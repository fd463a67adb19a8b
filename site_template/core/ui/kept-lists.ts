/** Fills the markup of the `kept_lists` macro. */
import { siteUrl } from "../page";
import { forgetList, keptLists } from "../saving/kept-lists";
import { store } from "../saving/site-store";
import { all, fromTemplate, one, setText } from "./dom";

export function showKeptLists(): void {
  for (const area of all("#kept-lists")) {
    const items = keptLists(store).map(({ id, title, path }) => {
      const item = fromTemplate("kept-list");
      setText("bdi", title, item);
      one<HTMLAnchorElement>("a", item).href = new URL(path, siteUrl).href;
      one("button", item).onclick = () => {
        forgetList(store, id);
        showKeptLists();
      };
      return item;
    });
    one("ul", area).replaceChildren(...items);
    area.hidden = items.length === 0;
  }
}
