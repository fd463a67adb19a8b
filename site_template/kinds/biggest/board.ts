/** Draws a round in play. */

import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { element, one, setAttribute, setText } from "../../core/ui/dom";
import { letterKeys } from "../../core/ui/keyboard";
import type { Round } from "./catalogue";
import type { Draft } from "./editor";
import type { Run } from "./rules";
import { text } from "./texts";

const SVG = "http://www.w3.org/2000/svg";
const FULL_SIZE_LETTERS = 15;
const FULL_SIZE_PROMPT = 70;
/** A tap this far into a letter, or further, puts the cursor after it. */
const RIGHT_EDGE = 0.7;

const guess = one("#guess");

function shape(tag: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function drawMap(current: number, count: number): void {
  const across = (station: number): string => `${count > 1 ? (100 * station) / (count - 1) : 50}%`;
  const stations = Array.from({ length: count }, (_, station) => {
    const place = station < current ? "done" : station === current ? "current" : "ahead";
    return shape("circle", { cx: across(station), cy: "50%", r: 5, class: place });
  });
  one("#map").replaceChildren(
    shape("line", { x1: across(0), x2: across(count - 1), y1: "50%", y2: "50%" }),
    shape("circle", { cx: across(current), cy: "50%", r: 9, class: "outline" }),
    ...stations,
  );
}

function marked(word: string, highlight: string): HTMLElement {
  const letters = [...alphabet.spelling(word)].map((letter) =>
    [...alphabet.append("", letter)].some((each) => highlight.includes(each))
      ? element("mark", "", letter)
      : letter,
  );
  return element("span", "example", ...letters);
}

export function drawRound(run: Run, round: Round | undefined): void {
  const current = Math.min(run.words.length, run.ids.length - 1);
  const { prompt = "", highlight = "", ruledOut = "", examples = [] } = round ?? {};
  setText("#round-number", say(text.round, { round: current + 1, count: run.ids.length }));
  drawMap(current, run.ids.length);
  setText("#constraint", prompt && say(text.asked, { prompt }));
  one("#constraint").style.setProperty(
    "--fit",
    String(Math.min(1, (FULL_SIZE_PROMPT / prompt.length) ** 0.75)),
  );
  const listed = examples.flatMap((word, index) => [index ? ", " : text.forExample, marked(word, highlight)]);
  one("#examples").replaceChildren(...listed);
  for (const [letter, key] of letterKeys()) {
    key.disabled = ruledOut.includes(letter);
    key.classList.toggle("highlight", highlight.includes(letter));
  }
}

export function drawDraft({ text: word, cursor }: Draft, round: Round | undefined): void {
  const tiles = alphabet
    .tiles(word, 0)
    .map((shown, at) =>
      element("span", round?.highlight.includes(word.charAt(at)) ? "tile highlight" : "tile", shown),
    );
  const missing = round?.missing(word);
  // A new cursor starts its blink afresh, so it stays lit while typing.
  guess.replaceChildren(...tiles, element("span", "cursor"));
  guess.style.setProperty("--cells", String(Math.max(FULL_SIZE_LETTERS, word.length)));
  guess.style.setProperty("--cursor", String(cursor));
  setAttribute(
    guess,
    "aria-label",
    say(text.labelled, { label: text.yourWord, text: alphabet.spelled(word) || text.empty }),
  );
  setText("#length", word.length);
  setText("#missing", missing ?? (word ? "" : text.typeAWord));
  one<HTMLButtonElement>("#submit").disabled = !word || !round || missing !== undefined;
}

export function onTapInGuess(listener: (cursor: number) => void): void {
  one("#box").addEventListener("click", (event) => {
    const { left, right, width } = guess.getBoundingClientRect();
    const along = getComputedStyle(guess).direction === "rtl" ? right - event.clientX : event.clientX - left;
    const cell = width / Number(guess.style.getPropertyValue("--cells"));
    listener(Math.floor(along / cell + 1 - RIGHT_EDGE));
  });
}
