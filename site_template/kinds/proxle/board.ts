/** Draws the guesses and the word being typed. */

import { knownLetters } from "../../core/clues";
import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { all, element, fromTemplate, one, setText } from "../../core/ui/dom";
import { colourKeys, judgedRow, spokenClues } from "../../core/ui/judged";
import { animate, fillRow } from "../../core/ui/tiles";
import { heated, labelOf } from "./heat";
import { type Guess, type Hunt, inSlots, isMisplaced, isWon, type Placed, placed } from "./rules";
import { text } from "./texts";
import { rankText, turnText } from "./wording";

const draftRow = one("#draft");
const [guesses, turn] = [one("#guesses"), one("#turn")];

export function spokenGuess(guess: Guess, answer: Placed): string {
  const { reading } = guess;
  const clues = spokenClues(inSlots(guess), inSlots(answer));
  if (isMisplaced(guess, answer)) return `${clues}. ${text.misplaced}.`;
  if (!reading) return `${clues}. ${text.noReading}.`;
  const similar = reading.similar.length ? ` ${text.similar}${reading.similar.join(", ")}.` : "";
  return `${clues}. ${reading.temperature}%, ${labelOf(reading.temperature)}, ${rankText(reading.rank)}.${similar}`;
}

export function spokenPlace({ word, slot }: Placed): string {
  return say(text.fromSlot, { letters: alphabet.spelled(word) || text.empty, slot: slot + 1 });
}

function guessItem(guess: Guess, answer: Placed): HTMLElement {
  const [item, { reading }] = [fromTemplate("guess"), guess];
  item.prepend(judgedRow(inSlots(guess), inSlots(answer)));
  if (!reading) return item;
  setText(".degrees", `${reading.temperature}%`, item);
  setText(".label", labelOf(reading.temperature), item);
  setText(".rank", rankText(reading.rank), item);
  const similar = one(".similar", item);
  if (isMisplaced(guess, answer)) similar.append(element("strong", "", text.misplaced));
  if (reading.similar.length) similar.append(element("span", "unseen", text.similar));
  similar.append(...reading.similar.flatMap((word) => [element("span", "hint", word), " "]));
  return heated(item, reading.temperature);
}

/** After a move the rows on screen are this game's, and only the new one is added. */
export function drawHunt(hunt: Hunt, over: boolean, moved: boolean): void {
  if (!moved) guesses.replaceChildren();
  for (const guess of hunt.guesses.slice(guesses.children.length)) {
    const item = guessItem(guess, hunt.answer);
    if (moved) animate(one(".row", item), isWon(hunt) ? "bounce" : "flip");
    guesses.append(item);
  }
  colourKeys(knownLetters(hunt.guesses.map(inSlots), inSlots(hunt.answer)));
  const spare = over || hunt.limit === Infinity ? 0 : hunt.limit - hunt.guesses.length - 1;
  for (const [place, row] of all("#spare > *").entries()) row.hidden = place >= spare;
  turn.hidden = one("#tools").hidden = over;
  one("#afterwards").hidden = one("#revealed").hidden = !over;
  setText("#revealed strong", over ? hunt.answer.word.toUpperCase() : "");
  one("#again").dataset.plays = hunt.limit === Infinity ? "attack" : "practice";
  showStatus(turnText(hunt));
}

export function showStatus(status: string): void {
  setText("#status", status);
}

export function drawDraft(draft: Placed): void {
  const { word, slot } = draft;
  fillRow(draftRow, inSlots(draft), say(text.labelled, { label: text.yourWord, text: spokenPlace(draft) }));
  for (const [place, tile] of all(".tile", draftRow).entries())
    tile.classList.toggle("next", place === slot + word.length);
  for (const [key, step] of Object.entries({ ArrowLeft: -1, ArrowRight: 1 }))
    one(`[data-key="${key}"]`).setAttribute("aria-disabled", String(placed(word, slot + step).slot === slot));
  requestAnimationFrame(() => (turn.hidden ? one("#revealed") : turn).scrollIntoView({ block: "nearest" }));
}
