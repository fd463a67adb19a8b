/** Wordle's sentences, and its share text. */
import { judge, squares } from "../../core/clues";
import { alphabet, worded } from "../../core/language";
import { duplicateNote } from "../../core/repeats";
import { say } from "../../core/texts";
import { partsOf } from "./lists/list";
import { type Puzzle, rules, type Wordle } from "./rules";
import { text } from "./texts";

export const themeName = (theme: string): string => new Map(Object.entries(text.themes)).get(theme) ?? theme;

function variant({ theme, difficulty = "normal" }: Wordle): string[] {
  return [...(theme ? [themeName(theme)] : []), ...(difficulty === "normal" ? [] : [text.modes[difficulty]])];
}

export const shownAnswer = ({ answer, spelling }: Puzzle): string =>
  spelling ? alphabet.capitalised(spelling) : alphabet.shown(answer);

/** The lengths of a phrase's words, or the one length of a word. */
function shapeOf({ answer, spelling = "" }: Puzzle): number[] {
  const parts = partsOf(alphabet, spelling);
  return parts.join("") === answer ? parts.map((part) => part.length) : [answer.length];
}

/** The slots that have a gap before them. */
export function gapsIn(puzzle: Puzzle): number[] {
  const shape = shapeOf(puzzle);
  return shape.slice(1).map((_, at) => shape.slice(0, at + 1).reduce((sum, length) => sum + length));
}

export function statusText(game: Wordle): string {
  const result = rules.result(game);
  const last = game.guesses.at(-1);
  if (result) return result.won ? text.solved : say(text.answerWas, { word: shownAnswer(game) });
  if (!last && gapsIn(game).length) return say(text.findPhrase, { lengths: shapeOf(game).join(" + ") });
  if (!last) return say(text.find, { count: game.answer.length });
  const note = duplicateNote(last, game.answer);
  return (
    (note ? `${worded(note)} ` : "") + say(text.guessesLeft, { count: game.limit - game.guesses.length })
  );
}

export const variantText = (game: Wordle): string => variant(game).join(" · ");

/** With thousands of possible tiles, colours alone say too little, so the answer's signs are given. */
export const signsOf = ({ answer }: Wordle): string =>
  alphabet
    .tiles(answer)
    .map((tile) => tile.replace(/^\P{M}+/u, "◌"))
    .join(" ");

export function shareLines(game: Wordle): string[] {
  const score = `${rules.result(game)?.won ? game.guesses.length : "X"}/${game.limit}`;
  const heading = [say(text.letters, { count: game.answer.length }), ...variant(game), score].join(" · ");
  const row = (guess: string): string =>
    judge(guess, game.answer)
      .map((clue, slot) => (gapsIn(game).includes(slot) ? " " : "") + squares([clue]))
      .join("");
  return [heading, ...game.guesses.map(row)];
}
