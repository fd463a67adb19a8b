/** Draws the ladder. */

import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { all, element, emphasised, one, setAttribute, setText } from "../../core/ui/dom";
import { fillDraft, fillRow, keepInView, showSpareRows, tileRow } from "../../core/ui/tiles";
import { explainable } from "./explain";
import { type Ladder, stepsTaken } from "./rules";
import type { Target } from "./shapes";
import { text } from "./texts";
import { matches, tally } from "./wording";

const draftRow = one("#draft");
const rungs = one("#rungs");

const showLatestRow = keepInView(one("#board"), () => (draftRow.hidden ? rungs.lastElementChild : draftRow));

export function describe(word: string, target: string): string {
  const places = matches(word, target);
  const letters = alphabet
    .tiles(word)
    .map((letter, at) => (places[at] ? `${letter} ${text.states.correct}` : letter));
  return say(text.labelled, { label: alphabet.spelling(word), text: letters.join(", ") });
}

export function ladderRow(word: string, target: string): HTMLElement {
  const states = matches(word, target).map((match) => (match ? "correct" : "absent"));
  return explainable(word, fillRow(tileRow(word.length), word, describe(word, target), states));
}

export const draftLength = (): number => draftRow.childElementCount;

export const lastRow = (): HTMLElement => one("li:last-child .row", rungs);

export function drawLadder(ladder: Ladder, over: boolean): void {
  const rows = ladder.path.map((word, step) => {
    const label = element("span", "rung-label", step ? String(step) : text.start);
    return element("li", "", label, ladderRow(word, ladder.target));
  });
  rungs.replaceChildren(...rows);
  // A saved game may be from when the targets had another length.
  if (draftLength() !== ladder.start.length)
    draftRow.replaceChildren(...tileRow(ladder.start.length).children);
  // As many rows as the shortest way takes.
  showSpareRows(one("#spare"), over ? 0 : ladder.par - ladder.path.length, ladder.start.length);
  draftRow.hidden = one("#tools").hidden = over;
  one("#afterwards").hidden = !over;
  one("#undo").setAttribute("aria-disabled", String(stepsTaken(ladder) === 0));
  setText("#progress", ladder.gaveUp ? `${text.gaveUp} · ${tally(ladder)}` : tally(ladder));
}

export function drawGoal(ladder: Ladder, target?: Target): void {
  const goal = say(text.goal, { word: alphabet.shown(ladder.target) });
  one("#goal").replaceChildren(...emphasised(goal), target ? ` ${target.emoji}` : "");
  const words = target?.gateways.flatMap((word) => [
    ` ${text.arrow} `,
    explainable(word, alphabet.shown(word)),
  ]);
  one("#gateways").replaceChildren(...(words?.length ? emphasised(say(text.gateways, { words: "" })) : []));
  document.querySelector("#gateways strong")?.append(...(words ?? []).slice(1));
}

/** A hint shows through the tiles that are still empty. */
export function drawDraft(draft: string, hint?: string): void {
  fillDraft(draftRow, draft, text.yourWord);
  const hinted = alphabet.tiles(hint ?? "");
  for (const [at, tile] of all(".tile", draftRow).entries()) setAttribute(tile, "data-hint", hinted[at]);
  showLatestRow();
}
