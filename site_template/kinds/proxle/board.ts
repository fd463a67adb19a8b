/** Draws the guesses and the word being typed. */

import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { all, element, fromTemplate, one, setText } from "../../core/ui/dom";
import { colourKeys, judgedRow, knownKeys, spokenClues } from "../../core/ui/judged";
import { animate, fillRow, keepInView, showSpareRows } from "../../core/ui/tiles";
import { heated, labelOf } from "./heat";
import {
  type Guess,
  type Hunt,
  inSlots,
  isForm,
  isMisplaced,
  isWon,
  letterHints,
  type Placed,
  placed,
  type Reading,
  type Similar,
  SLOTS,
} from "./rules";
import { text } from "./texts";
import { rankText, turnText } from "./wording";

const draftRow = one("#draft");
const [guesses, turn] = [one("#guesses"), one("#turn")];
const showLatestRow = keepInView(one("#board"), () => (turn.hidden ? one("#revealed") : turn));

/** What is said under a guess, besides its similar words. */
function remarkOn(hunt: Hunt, turn: number): string {
  const [guess, { word }] = [hunt.guesses[turn] as Guess, hunt.answer];
  if (isMisplaced(guess, hunt.answer)) return text.misplaced;
  if (isForm(guess)) return text.form;
  const hint = letterHints(hunt)[turn];
  const letters = {
    count: word.length,
    first: alphabet.tiles(word)[0] as string,
    last: alphabet.tiles(word).at(-1) as string,
  };
  return hint ? say(text.letterHints[hint], letters) : "";
}

const labelFor = ({ temperature }: Reading, misplaced: boolean): string =>
  misplaced ? text.almost : labelOf(temperature);

const warmthOf = ({ temperature }: Similar): string => (temperature === undefined ? "" : `${temperature}%`);

export function spokenGuess(hunt: Hunt): string {
  const guess = hunt.guesses.at(-1) as Guess;
  const { reading } = guess;
  const [clues, remark] = [
    spokenClues(inSlots(guess), inSlots(hunt.answer)),
    remarkOn(hunt, hunt.guesses.length - 1),
  ];
  if (!reading) return `${clues}. ${text.noReading}.`;
  if (reading.rank === 0 && remark) return `${clues}. ${remark}.`;
  const similar = reading.similar
    .map((each) => `${alphabet.spelling(each.word)} ${warmthOf(each)}`)
    .join(", ");
  const measured = `${reading.temperature}%, ${labelOf(reading.temperature)}, ${rankText(reading.rank)}`;
  return `${[clues, measured, similar && text.similar + similar, remark].filter(Boolean).join(". ")}.`;
}

export function spokenPlace({ word, slot }: Placed): string {
  return say(text.fromSlot, { letters: alphabet.spelled(word) || text.empty, slot: slot + 1 });
}

function similarItem(similar: Similar): HTMLElement {
  const item = element(
    "span",
    "hint",
    element("span", "word", alphabet.spelling(similar.word)),
    " ",
    element("strong", "warmth", warmthOf(similar)),
  );
  return heated(item, similar.temperature ?? 0);
}

function guessItem(hunt: Hunt, turn: number): HTMLElement {
  const [guess, { answer }] = [hunt.guesses[turn] as Guess, hunt];
  const [item, { reading }] = [fromTemplate("guess"), guess];
  item.prepend(judgedRow(inSlots(guess), inSlots(answer)));
  if (!reading) return item;
  setText(".degrees", `${reading.temperature}%`, item);
  setText(".label", labelFor(reading, isMisplaced(guess, answer)), item);
  setText(".rank", isForm(guess) ? "" : rankText(reading.rank), item);
  const similar = one(".similar", item);
  const remark = remarkOn(hunt, turn);
  if (reading.similar.length) similar.append(element("span", "note", text.similar));
  similar.append(...reading.similar.flatMap((each) => [similarItem(each), " "]));
  if (remark) similar.append(element("strong", "remark", remark));
  // The answer's own colour is kept for a win.
  return heated(item, reading.temperature - Number(isMisplaced(guess, answer)));
}

/** After a move the rows on screen are this game's, and only the new one is added. */
export function drawHunt(hunt: Hunt, over: boolean, moved: boolean): void {
  if (!moved) guesses.replaceChildren();
  while (guesses.children.length < hunt.guesses.length) {
    const item = guessItem(hunt, guesses.children.length);
    if (moved) animate(one(".row", item), isWon(hunt) ? "bounce" : "flip");
    guesses.append(item);
  }
  colourKeys(knownKeys(hunt.guesses.map(inSlots), inSlots(hunt.answer)));
  const spare = over || hunt.limit === Infinity ? 0 : hunt.limit - hunt.guesses.length - 1;
  showSpareRows(one("#spare"), spare, SLOTS);
  turn.hidden = one("#tools").hidden = over;
  one("#afterwards").hidden = one("#revealed").hidden = !over;
  setText("#revealed strong", over ? alphabet.shown(hunt.answer.word) : "");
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
  showLatestRow();
}
