/** A guess's reading: its temperature, its rank, and similar words that lead towards the answer. */
import BANDS from "./bands.json";
import type { Meaning } from "./meaning";
import type { Hunt, Reading } from "./rules";

const SHOWN = 3;

/** For each turn: the first rank round the answer that may be shown, and how many words to choose among. */
type Band = (typeof BANDS)[number];

function oneEditApart(word: string, other: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== other[index]);
  const [rest, otherRest] = [word.slice(at + 1), other.slice(at + 1)];
  return rest === otherRest || rest === other.slice(at) || otherRest === word.slice(at);
}

/** Would give the spelling away. As in sql/kinds/proxle/common_neighbours.sql. */
export function looksLike(word: string, other: string): boolean {
  if (word.includes(other) || other.includes(word)) return true;
  return word.slice(0, 3) === other.slice(0, 3) || oneEditApart(word, other);
}

/** The three words of this turn's band that are closest to the guess. */
function similarWords(meaning: Meaning, { answer, guesses }: Hunt, guess: string): string[] {
  const band = BANDS[Math.min(guesses.length, BANDS.length - 1)] as Band;
  const seen = [guess, ...guesses.flatMap(({ word, reading }) => [word, ...(reading?.similar ?? [])])];
  const barred = new Set([...seen.map((word) => meaning.baseOf(word)), ...meaning.relativesOf(answer.word)]);
  const candidates: string[] = [];
  for (const { word } of meaning.neighbours(answer.word).slice(band.from - 1)) {
    if (!barred.has(word) && !looksLike(word, answer.word)) candidates.push(word);
    if (candidates.length === band.words) break;
  }
  return candidates
    .sort((one, other) => meaning.cosine(guess, other) - meaning.cosine(guess, one))
    .slice(0, SHOWN);
}

/** Undefined for a word with no vector, and for the answer, whose reading the rules know. */
export function readingOf(meaning: Meaning, hunt: Hunt, guess: string): Reading | undefined {
  const answer = hunt.answer.word;
  if (guess === answer || !meaning.has(guess) || !meaning.has(answer)) return undefined;
  const cosine = meaning.cosine(answer, guess);
  return {
    temperature: meaning.temperature(cosine),
    rank: meaning.rank(answer, cosine),
    similar: similarWords(meaning, hunt, guess),
  };
}
