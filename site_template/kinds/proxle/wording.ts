/** Proxle's sentences, and its share text. */
import { judge, squares } from "../../core/clues";
import { ordinal, say } from "../../core/texts";
import { closest, FOUND, type Guess, type Hunt, inSlots, isWon, type Reading } from "./rules";
import { text } from "./texts";

const MAX_SHARED_ROWS = 12;

export const rankText = (rank: number): string => ordinal(text.rank, rank);

export function turnText({ guesses, limit }: Hunt): string {
  const turn = guesses.length + 1;
  if (turn === limit) return text.lastGuess;
  return say(limit === Infinity ? text.turn : text.turnOf, { turn, limit });
}

export function verdict(hunt: Hunt): string {
  if (!isWon(hunt)) return hunt.gaveUp ? text.gaveUp : text.outOfGuesses;
  return hunt.guesses.length === hunt.limit
    ? text.justInTime
    : say(text.praise, { count: hunt.guesses.length });
}

const howClose = ({ temperature, rank }: Reading): string =>
  rank === 0
    ? (temperature === FOUND ? text.misplaced : text.form).replace(/^./, (first) => first.toLowerCase())
    : `${temperature}%, ${rankText(rank)}`;

export function summary(hunt: Hunt): string {
  if (isWon(hunt)) return `${say(text.foundIn, { count: hunt.guesses.length })}.`;
  const best = closest(hunt);
  return best ? say(text.yourBest, { reading: howClose(best) }) : "";
}

function scoreLine(hunt: Hunt): string {
  const [won, count, best] = [isWon(hunt), hunt.guesses.length, closest(hunt)];
  const attack = say(won ? text.foundIn : text.gaveUpAfter, { count });
  const score = hunt.limit === Infinity ? attack : `${won ? count : "X"}/${hunt.limit}`;
  return won || !best ? score : `${score} · ${say(text.best, { reading: howClose(best) })}`;
}

export function shareLines(hunt: Hunt): string[] {
  const row = (guess: Guess): string =>
    `${squares(judge(inSlots(guess), inSlots(hunt.answer)))} ${guess.reading?.temperature ?? "?"}%`;
  const rows = hunt.guesses.map(row);
  if (rows.length > MAX_SHARED_ROWS) rows.splice(MAX_SHARED_ROWS - 4, rows.length - MAX_SHARED_ROWS + 1, "⋯");
  return [scoreLine(hunt), ...rows];
}
