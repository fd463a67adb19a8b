/** A guess's reading: its temperature, its rank, and similar words with temperatures of their own. */
import type { Meaning, Neighbour } from "./meaning";
import { FOUND, type Hunt, type Reading, type Similar } from "./rules";
import SIMILAR from "./similar.json";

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

/**
 * The words most like the guess among those that are nearer the answer than it, but only by a stride. If too few such
 * are left, the next nearest make up the number. None has been seen in this game, or gives the spelling away.
 */
function similarWords(meaning: Meaning, { answer, guesses }: Hunt, guess: string, rank: number): Similar[] {
  const played = guesses.flatMap(({ word, reading }) => [
    word,
    ...(reading?.similar ?? []).map((each) => each.word),
  ]);
  const unfit = new Set([
    ...[guess, ...played].map((word) => meaning.baseOf(word)),
    ...meaning.relativesOf(answer.word),
  ]);
  const isFit = ({ word }: Neighbour): boolean => !unfit.has(word) && !looksLike(word, answer.word);
  const neighbours = meaning.neighbours(answer.word);
  const nearer = neighbours
    .slice(Math.floor(rank / SIMILAR.stride), rank - 1)
    .map((each) => ({ ...each, likeness: meaning.cosine(guess, each.word) }))
    .sort((one, other) => other.likeness - one.likeness);
  const chosen: Neighbour[] = [];
  for (const each of [...nearer, ...neighbours.slice(rank - 1)]) {
    if (isFit(each) && chosen.push(each) === SIMILAR.count) break;
  }
  return chosen
    .sort((one, other) => other.cosine - one.cosine)
    .map(({ word, cosine }) => ({ word, temperature: meaning.temperature(cosine) }));
}

/** Undefined for a word with no vector, and for the answer, whose reading the rules know. */
export function readingOf(meaning: Meaning, hunt: Hunt, guess: string): Reading | undefined {
  const answer = hunt.answer.word;
  if (guess === answer || !meaning.has(guess) || !meaning.has(answer)) return undefined;
  if (meaning.baseOf(guess) === meaning.baseOf(answer))
    return { temperature: FOUND - 1, rank: 0, similar: [] };
  const cosine = meaning.cosine(answer, guess);
  const rank = meaning.rank(answer, cosine);
  return {
    temperature: meaning.temperature(cosine),
    rank,
    similar: similarWords(meaning, hunt, guess, rank),
  };
}
