/** A guess's reading: its temperature, its rank, and any stepping stones towards the answer that it earns. */
import type { Meaning } from "./meaning";
import { FOUND, type Hunt, isWarmest, type Reading } from "./rules";
import STONES from "./stones.json";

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

/** Words nearer the answer than every guess and stone so far, but only by a stride. Of those, the most like the guess. */
function steppingStones(meaning: Meaning, { answer, guesses }: Hunt, guess: string, rank: number): string[] {
  const neighbours = meaning.neighbours(answer.word).map(({ word }) => word);
  const shown = guesses.flatMap(({ reading }) => reading?.similar ?? []);
  const beyond = Math.min(
    STONES.farthest,
    rank,
    ...shown.map((word) => neighbours.indexOf(word) + 1 || rank),
  );
  const relatives = meaning.relativesOf(answer.word);
  return neighbours
    .slice(Math.floor(beyond / STONES.stride), beyond - 1)
    .filter((word) => !relatives.includes(word) && !looksLike(word, answer.word))
    .map((word) => ({ word, cosine: meaning.cosine(guess, word) }))
    .sort((one, other) => other.cosine - one.cosine)
    .slice(0, STONES.count)
    .map(({ word }) => word);
}

/** Undefined for a word with no vector, and for the answer, whose reading the rules know. */
export function readingOf(meaning: Meaning, hunt: Hunt, guess: string): Reading | undefined {
  const answer = hunt.answer.word;
  if (guess === answer || !meaning.has(guess) || !meaning.has(answer)) return undefined;
  if (meaning.baseOf(guess) === meaning.baseOf(answer))
    return { temperature: FOUND - 1, rank: 0, similar: [] };
  const cosine = meaning.cosine(answer, guess);
  const rank = meaning.rank(answer, cosine);
  const similar = isWarmest(hunt.guesses, rank) ? steppingStones(meaning, hunt, guess, rank) : [];
  return { temperature: meaning.temperature(cosine), rank, similar };
}
