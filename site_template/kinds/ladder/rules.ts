/** A ladder's rules. A move is a word, "?word" for a hint, UNDO or GIVE_UP. */
import * as v from "valibot";
import { GIVE_UP, LETTERS, Refusal, type Rules } from "../../core/rules";

export const UNDO = "-undo";
export const hintMove = (word: string): string => `?${word}`;

const Word = v.pipe(v.string(), v.regex(LETTERS), v.minLength(3), v.maxLength(6));
const Puzzle = v.object({ start: Word, target: Word, par: v.pipe(v.number(), v.integer(), v.minValue(1)) });
export type Puzzle = v.InferOutput<typeof Puzzle>;

export interface Ladder extends Puzzle {
  /** From the start word to the latest one. */
  path: string[];
  undos: number;
  hints: number;
  /** The word suggested for the next step. */
  hint?: string;
  gaveUp: boolean;
}

export const lastWord = (ladder: Ladder): string => ladder.path.at(-1) as string;
export const stepsTaken = (ladder: Ladder): number => ladder.path.length - 1;

/** Never negative, though a word added since the game began can make a path shorter than its par. */
export const extraSteps = (ladder: Ladder): number => Math.max(0, stepsTaken(ladder) - ladder.par);

export function oneLetterApart(first: string, second: string): boolean {
  return (
    first.length === second.length &&
    [...first].filter((letter, index) => letter !== second[index]).length === 1
  );
}

/** What is wrong with a typed word in itself. Replaying a save skips this, so a dropped word cannot break one. */
export function refuseWord(
  word: string,
  length: number,
  isWord: (word: string) => boolean,
): Refusal | undefined {
  if (word.length < length) return new Refusal("wrongLength", { count: length });
  return isWord(word) ? undefined : new Refusal("notAWord");
}

function step(ladder: Ladder, move: string): Ladder | Refusal {
  const { hint, ...unhinted } = ladder;
  if (move === GIVE_UP) return { ...unhinted, gaveUp: true };
  if (move === UNDO) {
    if (stepsTaken(ladder) === 0) return new Refusal("nothingToUndo");
    return { ...unhinted, path: ladder.path.slice(0, -1), undos: ladder.undos + 1 };
  }
  const word = move.replace(/^\?/, "");
  if (!v.is(Word, word) || !oneLetterApart(lastWord(ladder), word)) {
    const last = { word: lastWord(ladder) };
    return word === last.word ? new Refusal("sameWord", last) : new Refusal("notOneApart", last);
  }
  if (word === move) return { ...unhinted, path: [...ladder.path, word] };
  return hint ? new Refusal("tryHint", { word: hint }) : { ...ladder, hint: word, hints: ladder.hints + 1 };
}

export const rules: Rules<Puzzle, Ladder> = {
  puzzle: Puzzle,
  start: ({ start, target, par }) => ({
    start,
    target,
    par,
    path: [start],
    undos: 0,
    hints: 0,
    gaveUp: false,
  }),
  step,
  result(ladder) {
    if (ladder.gaveUp) return { won: false, score: 0 };
    return lastWord(ladder) === ladder.target ? { won: true, score: extraSteps(ladder) } : undefined;
  },
};
