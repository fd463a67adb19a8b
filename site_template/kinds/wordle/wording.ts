/** Wordle's sentences, and its share text. */
import { judge, squares } from "../../core/clues";
import { alphabet, worded } from "../../core/language";
import { duplicateNote } from "../../core/repeats";
import { say } from "../../core/texts";
import { rules, type Wordle } from "./rules";
import { text } from "./texts";

export const themeName = (theme: string): string => new Map(Object.entries(text.themes)).get(theme) ?? theme;

function variant({ theme, difficulty = "normal" }: Wordle): string[] {
  return [...(theme ? [themeName(theme)] : []), ...(difficulty === "normal" ? [] : [text.modes[difficulty]])];
}

export function statusText(game: Wordle): string {
  const result = rules.result(game);
  const last = game.guesses.at(-1);
  if (result) return result.won ? text.solved : say(text.answerWas, { word: alphabet.shown(game.answer) });
  if (!last) return say(text.find, { count: game.answer.length });
  const note = duplicateNote(last, game.answer);
  return (
    (note ? `${worded(note)} ` : "") + say(text.guessesLeft, { count: game.limit - game.guesses.length })
  );
}

export const variantText = (game: Wordle): string => variant(game).join(" · ");

export function shareLines(game: Wordle): string[] {
  const score = `${rules.result(game)?.won ? game.guesses.length : "X"}/${game.limit}`;
  const heading = [say(text.letters, { count: game.answer.length }), ...variant(game), score].join(" · ");
  return [heading, ...game.guesses.map((guess) => squares(judge(guess, game.answer)))];
}
