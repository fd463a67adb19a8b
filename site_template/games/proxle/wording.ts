/** Proxle's sentences, and its share text. */
import { judge, squares } from "../../core/clues";
import { counted, ordinal } from "../../core/numbers";
import { closest, type Guess, type Hunt, inSlots, isWon, type Reading } from "./rules";

export const MISPLACED = "Right word, wrong place";
const MAX_SHARED_ROWS = 12;
const PRAISE = [
  "Mind reader!",
  "Uncanny!",
  "Brilliant!",
  "Splendid!",
  "Well found!",
  "Nicely done!",
  "Got it!",
];

export function rankText(rank: number): string {
  if (rank === 0) return "the very word";
  return rank === 1 ? "the closest" : `${ordinal(rank)} closest`;
}

const guessCount = (count: number): string => counted(count, "guess", "guesses");

export function turnText({ guesses, limit }: Hunt): string {
  const turn = guesses.length + 1;
  if (turn === limit) return "Last guess";
  return limit === Infinity ? `Guess ${turn}` : `Guess ${turn} of ${limit}`;
}

export function verdict(hunt: Hunt): string {
  if (!isWon(hunt)) return hunt.gaveUp ? "You gave up" : "Out of guesses";
  return hunt.guesses.length === hunt.limit ? "Phew!" : (PRAISE[hunt.guesses.length - 1] ?? "Got it!");
}

const howClose = ({ temperature, rank }: Reading): string =>
  rank === 0 ? MISPLACED.toLowerCase() : `${temperature}%, ${rankText(rank)}`;

export function summary(hunt: Hunt): string {
  if (isWon(hunt)) return `Found in ${guessCount(hunt.guesses.length)}.`;
  const best = closest(hunt);
  return best ? `Your best: ${howClose(best)}.` : "";
}

function scoreLine(hunt: Hunt): string {
  const [won, count, best] = [isWon(hunt), hunt.guesses.length, closest(hunt)];
  const attack = `${won ? "Found in" : "Gave up after"} ${guessCount(count)}`;
  const score = hunt.limit === Infinity ? attack : `${won ? count : "X"}/${hunt.limit}`;
  return won || !best ? score : `${score} · best: ${howClose(best)}`;
}

export function shareLines(hunt: Hunt): string[] {
  const row = (guess: Guess): string =>
    `${squares(judge(inSlots(guess), inSlots(hunt.answer)))} ${guess.reading?.temperature ?? "?"}%`;
  const rows = hunt.guesses.map(row);
  if (rows.length > MAX_SHARED_ROWS) rows.splice(MAX_SHARED_ROWS - 4, rows.length - MAX_SHARED_ROWS + 1, "⋯");
  return [scoreLine(hunt), ...rows];
}
