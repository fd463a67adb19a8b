/** After a move to another domain, the old address hands this device's games to the new one in a link. */
import { decode, encode } from "../code";
import { isEmbedded } from "../embedded";
import { page, siteUrl } from "../page";
import { exportBackup, MAX_BACKUP_BYTES } from "../saving/backup";
import type { Store } from "../saving/store";
import { say, text } from "../texts";
import { element } from "./dom";
import { banner } from "./messages";

const FRAGMENT = "#games=";

export function startMoving(store: Store, importText: (json: string) => void): void {
  if (!page.moved || isEmbedded) return;
  const [from, to] = page.moved.map((address) => new URL(address)) as [URL, URL];
  if (siteUrl.href === from.href) {
    const run = async (): Promise<void> => {
      const href = to.href + FRAGMENT + (await encode(exportBackup(store)));
      Object.assign(element("a"), { href, referrerPolicy: "origin" }).click();
    };
    banner("moved", say(text.moved, { address: to.host }), { label: text.movedAction, run });
  } else if (location.hash.startsWith(FRAGMENT)) {
    const code = location.hash.slice(FRAGMENT.length);
    history.replaceState(history.state, "", location.pathname);
    // Anyone can write such a link, so it counts only when it was followed from the old address.
    if (document.referrer === `${from.origin}/`)
      void decode(code, MAX_BACKUP_BYTES).catch(String).then(String).then(importText);
  }
}
