import { keepEarlyKeys, opensOnBoard, showInDraft } from "../../core/early-keys";
import { applyStoredTheme } from "../../core/early-theme";
import { type GameInfo, page } from "../../core/page";
import { element } from "../../core/ui/dom";

const LONGEST = 10;
const { length: USUAL } = (page.game as GameInfo).facts as { length: number };
const asked = new URLSearchParams(location.search);
const length = asked.has("date") ? Number(asked.get("length") ?? USUAL) : undefined;
const { classList } = document.documentElement;

/** Only the script knows a saved game's or a challenge's length, so until then the row grows with the word. */
function showInOwnRow(letters: string[]): void {
  const tiles = Math.min(LONGEST, length || Math.max(USUAL, letters.length));
  document.getElementById("board")?.style.setProperty("--length", String(tiles));
  document
    .getElementById("draft")
    ?.replaceChildren(...Array.from({ length: tiles }, () => element("span", "tile")));
  classList.remove("other-length");
  showInDraft(letters);
}

applyStoredTheme();
// The page's own row has the usual length. For any other, it is hidden until a letter is typed.
classList.toggle("other-length", length !== USUAL);
keepEarlyKeys(opensOnBoard() ? (length === USUAL ? showInDraft : showInOwnRow) : undefined);
