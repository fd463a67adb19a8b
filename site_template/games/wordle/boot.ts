import { keepEarlyKeys, opensOnBoard, showInDraft } from "../../core/early-keys";
import { applyStoredTheme } from "../../core/early-theme";
import { page } from "../../core/page";

const asked = new URLSearchParams(location.search);
const length = asked.get("length") ?? "5";
// The page's own row has five tiles. For any other length it is hidden, until the script makes the right one.
document.documentElement.classList.toggle("other-length", !asked.has("date") || length !== "5");

applyStoredTheme();
keepEarlyKeys(opensOnBoard() ? showInDraft : undefined);
if (asked.has("date") && `wordle-${length}` in page.files) {
  for (const name of [`words-${length}`, `wordle-${length}`]) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "", href: page.root + page.files[name] };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}
