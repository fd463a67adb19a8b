/** Shows Wordle's colours on rows and keys, and says them to screen readers. */
import { type Clue, judge, knownLetters } from "../clues";
import { alphabet } from "../language";
import { say, text } from "../texts";
import { setAttribute } from "./dom";
import { letterKeys } from "./keyboard";
import { fillRow, tileRow } from "./tiles";

/** "CRANE: C correct, R not in the word, ..." */
export function spokenClues(guess: string, answer: string): string {
  const letters = judge(guess, answer).map((clue, slot) =>
    clue ? `${alphabet.shown(guess.charAt(slot))} ${text.states[clue]}` : text.blank,
  );
  return say(text.labelled, { label: alphabet.spelling(guess.trim()), text: letters.join(", ") });
}

export function judgedRow(guess: string, answer: string): HTMLElement {
  return fillRow(tileRow(guess.length), guess, spokenClues(guess, answer), judge(guess, answer));
}

/** Where a tile has a letter and signs, a key says whether the answer has its part anywhere. */
export function knownKeys(guesses: readonly string[], answer: string): Map<string, Clue> {
  const known = knownLetters(guesses, answer);
  if (!alphabet.hasSigns) return known;
  const placed = alphabet.written(
    [...known].map(([tile, clue]) => (clue === "correct" ? tile : "")).join(""),
  );
  const clueOf = (part: string): Clue =>
    placed.includes(part) ? "correct" : alphabet.written(answer).includes(part) ? "present" : "absent";
  return new Map([...alphabet.written(guesses.join(""))].map((part) => [part, clueOf(part)]));
}

export function colourKeys(known: ReadonlyMap<string, Clue>): void {
  for (const [letter, key] of letterKeys()) {
    const clue = known.get(letter);
    setAttribute(key, "data-state", clue);
    setAttribute(key, "aria-label", clue && `${alphabet.shown(letter)}, ${text.states[clue]}`);
  }
}
