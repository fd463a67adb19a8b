/** Wordle's sentences, and its share text. */
import { judge, squares } from "../../core/clues";
import { counted } from "../../core/numbers";
import { duplicateNote } from "../../core/repeats";
import { rules, type Wordle } from "./rules";

function variant({ theme, difficulty = "normal" }: Wordle): string[] {
  return [...(theme ? [theme] : []), ...(difficulty === "normal" ? [] : [`${difficulty} mode`])];
}

export function statusText(game: Wordle): string {
  const result = rules.result(game);
  const last = game.guesses.at(-1);
  if (result) return result.won ? "Solved! Nice work." : `The answer was ${game.answer.toUpperCase()}.`;
  if (!last) return `Find the ${game.answer.length}-letter word.`;
  const left = `${counted(game.limit - game.guesses.length, "guess", "guesses")} left.`;
  return [duplicateNote(last, game.answer), left].filter(Boolean).join(" ");
}

export function modeText(name: string, game: Wordle): string {
  return [name, ...variant(game)].join(" · ");
}

export function shareLines(game: Wordle): string[] {
  const score = `${rules.result(game)?.won ? game.guesses.length : "X"}/${game.limit}`;
  const heading = [`${game.answer.length} letters`, ...variant(game), score].join(" · ");
  return [heading, ...game.guesses.map((guess) => squares(judge(guess, game.answer)))];
}
