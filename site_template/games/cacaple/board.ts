/** Draws the ladder. */
import { spelled } from "../../core/letters";
import { all, element, one, setAttribute, setText } from "../../core/ui/dom";
import { fillRow, scrollToEnd, tileRow } from "../../core/ui/tiles";
import type { Target } from "./lexicon";
import { type Ladder, LENGTH, stepsTaken } from "./rules";
import { matches, NO_BREAK, tally } from "./wording";

const draftRow = one("#draft");
const rungs = one("#rungs");

export function describe(word: string, target: string): string {
  const places = matches(word, target);
  const letters = [...word.toUpperCase()].map((letter, at) => (places[at] ? `${letter} bien placé` : letter));
  return `${word}${NO_BREAK}: ${letters.join(", ")}`;
}

export function ladderRow(word: string, target: string): HTMLElement {
  const states = matches(word, target).map((match) => (match ? "correct" : "absent"));
  return fillRow(tileRow(LENGTH), word, describe(word, target), states);
}

export const lastRow = (): HTMLElement => one("li:last-child .row", rungs);

export function drawLadder(ladder: Ladder, over: boolean): void {
  const rows = ladder.path.map((word, step) => {
    const label = element("span", "rung-label", step ? String(step) : "départ");
    return element("li", "", label, ladderRow(word, ladder.target));
  });
  rungs.replaceChildren(...rows);
  draftRow.hidden = one("#tools").hidden = over;
  one("#afterwards").hidden = !over;
  one("#undo").setAttribute("aria-disabled", String(stepsTaken(ladder) === 0));
  setText("#progress", tally(ladder));
}

export function drawGoal(ladder: Ladder, target?: Target): void {
  const goal = element("strong", "", ladder.target.toUpperCase());
  one("#goal").replaceChildren("Objectif ", goal, target ? ` ${target.emoji}` : "");
  const gateways = target?.gateways.map((word) => word.toUpperCase()) ?? [];
  const route = element("strong", "", gateways.join(" → "));
  const heading = `Passage obligé${NO_BREAK}: `;
  one("#gateways").replaceChildren(...(gateways.length ? [heading, route] : []));
}

/** A hint shows through the tiles that are still empty. */
export function drawDraft(draft: string, hint?: string): void {
  fillRow(draftRow, draft, `Votre mot${NO_BREAK}: ${spelled(draft) || "vide"}`);
  for (const [at, tile] of all(".tile", draftRow).entries())
    setAttribute(tile, "data-hint", hint?.[at]?.toUpperCase());
  scrollToEnd(one("#board"));
}
