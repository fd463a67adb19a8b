/** Draws the game in play. */
import { say } from "../../core/texts";
import { all, one, setText } from "../../core/ui/dom";
import { colourKeys, judgedRow, knownKeys } from "../../core/ui/judged";
import { animate, fillDraft, keepInView, showSpareRows, tileRow } from "../../core/ui/tiles";
import type { Wordle } from "./rules";
import { text } from "./texts";
import { gapsIn, statusText } from "./wording";

const board = one("#board");
const [rows, spare] = [one("#rows"), one("#spare")];
let draftRow = tileRow(0);
let length = 0;

const showLatestRow = keepInView(board, () => (draftRow.hidden ? rows.lastElementChild : draftRow));

/** An empty board that takes typing at once, before the puzzle has arrived. */
export function clearBoard(letters: number): void {
  length = letters;
  draftRow = tileRow(length);
  draftRow.id = "draft";
  board.style.setProperty("--length", String(length));
  board.style.removeProperty("--gaps");
  rows.replaceChildren();
  spare.replaceChildren();
  board.replaceChildren(rows, draftRow, spare);
  colourKeys(new Map());
}

export const boardLength = (): number => length;

/** A daily or a list's word shows all its rows. Any other game's board grows. */
export function drawGame(game: Wordle, over: boolean, showsAll: boolean, justGuessed: boolean): void {
  if (!justGuessed) clearBoard(game.answer.length);
  board.style.setProperty("--rows", showsAll ? String(game.limit) : "");
  showSpareRows(spare, showsAll ? game.limit - game.guesses.length - Number(!over) : 0, length);
  for (const guess of game.guesses.slice(rows.children.length)) {
    const row = judgedRow(guess, game.answer);
    if (justGuessed) animate(row, "flip");
    rows.append(row);
  }
  const gaps = gapsIn(game);
  board.style.setProperty("--gaps", String(gaps.length));
  for (const row of gaps.length ? all(".row", board) : [])
    for (const slot of gaps) row.children[slot]?.classList.add("after-gap");
  colourKeys(knownKeys(game.guesses, game.answer));
  draftRow.hidden = one("#give-up").hidden = over;
  one("#letter-count").hidden = over || showsAll;
  one("#show-result").hidden = !over;
  setText("#guess-count", say(text.guessesUsed, { used: game.guesses.length, count: game.limit }));
  setText("#status", statusText(game));
}

export function drawDraft(draft: string): void {
  fillDraft(draftRow, draft, text.yourGuess);
  for (const [at, tile] of all(".tile", draftRow).entries())
    tile.classList.toggle("blank", draft[at] === " ");
  setText("#letter-count strong", `${draft.replaceAll(" ", "").length}/${length}`);
  showLatestRow();
}
