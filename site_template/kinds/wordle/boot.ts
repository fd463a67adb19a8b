import { keepEarlyKeys, opensOnBoard, showInDraft } from "../../core/early-keys";
import { applyStoredTheme } from "../../core/early-theme";
import { page } from "../../core/page";
import type { GameInfo } from "../../core/shapes";
import { element } from "../../core/ui/dom";
import type { Facts } from "./shapes";

const LONGEST = 15;
const facts = (page.game as GameInfo).facts as Facts;
const USUAL = facts.length;
const asked = new URLSearchParams(location.search);
const named = Number(asked.get("length")) || (asked.has("date") && USUAL);
const length = location.hash ? 0 : (!facts.dayLengths && named) || (facts.lengths[1] ? 0 : USUAL);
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
