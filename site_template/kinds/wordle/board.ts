/** Draws the game in play. */
import { knownLetters } from "../../core/clues";
import { say } from "../../core/texts";
import { one, setText } from "../../core/ui/dom";
import { colourKeys, judgedRow } from "../../core/ui/judged";
import { animate, fillDraft, keepEndInView, scrollToEnd, tileRow } from "../../core/ui/tiles";
import type { Wordle } from "./rules";
import { text } from "./texts";
import { statusText } from "./wording";

const board = one("#board");
const rows = one("#rows");
let draftRow = tileRow(0);
let length = 0;

keepEndInView(board);

/** An empty board that takes typing at once, before the puzzle has arrived. */
export function clearBoard(letters: number): void {
  length = letters;
  draftRow = tileRow(length);
  draftRow.id = "draft";
  board.style.setProperty("--length", String(length));
  rows.replaceChildren();
  board.replaceChildren(rows, draftRow);
  colourKeys(new Map());
}

export const boardLength = (): number => length;

export function drawGame(game: Wordle, over: boolean, justGuessed: boolean): void {
  if (!justGuessed) clearBoard(game.answer.length);
  for (const guess of game.guesses.slice(rows.children.length)) {
    const row = judgedRow(guess, game.answer);
    if (justGuessed) animate(row, "flip");
    rows.append(row);
  }
  colourKeys(knownLetters(game.guesses, game.answer));
  draftRow.hidden = one("#give-up").hidden = one("#letter-count").hidden = over;
  one("#show-result").hidden = !over;
  setText("#guess-count", say(text.guessesUsed, { used: game.guesses.length, count: game.limit }));
  setText("#status", statusText(game));
}

export function drawDraft(draft: string): void {
  fillDraft(draftRow, draft, text.yourGuess);
  setText("#letter-count strong", `${draft.length}/${length}`);
  scrollToEnd(board);
}
