import { keepEarlyKeys, opensOnBoard, showInDraft } from "../../core/early-keys";
import { applyStoredTheme } from "../../core/early-theme";

const asked = new URLSearchParams(location.search);
const fits = asked.has("date") && (asked.get("length") ?? "5") === "5";
// The page's own row has five tiles. For any other length it is hidden, until the script makes the right one.
document.documentElement.classList.toggle("other-length", !fits);

applyStoredTheme();
keepEarlyKeys(opensOnBoard() ? showInDraft : undefined);
