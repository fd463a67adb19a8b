/** Biggest Word's rules. A move is a word or SKIP for each round, and last the dictionary's verdict. */
import * as v from "valibot";
import { LETTERS, Refusal, type Rules } from "../../core/rules";

export const MAX_LETTERS = 30;
export const SKIP = "-skip";

/** The rounds' ids, which never change. */
const Puzzle = v.pipe(v.array(v.pipe(v.number(), v.integer())), v.minLength(1), v.maxLength(20));
export type Puzzle = v.InferOutput<typeof Puzzle>;

export interface Run {
  ids: Puzzle;
  /** A skipped round has the empty word. */
  words: string[];
  /** Known only after the last round: that is the gamble. It is saved, so a later dictionary changes no score. */
  valid?: boolean[];
}

export const awaitsVerdict = (run: Run): boolean => run.words.length === run.ids.length && !run.valid;

export function verdictMove(run: Run, isWord: (word: string, round: number) => boolean): string {
  return `=${run.words.map((word, round) => Number(isWord(word, round))).join("")}`;
}

export function points(run: Run): number[] {
  return run.words.map((word, round) => (run.valid?.[round] ? word.length : 0));
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

export const rules: Rules<Puzzle, Run> = {
  puzzle: Puzzle,
  start: (ids) => ({ ids, words: [] }),
  step(run, move) {
    if (awaitsVerdict(run)) {
      const isVerdict = /^=[01]+$/.test(move) && move.length === run.ids.length + 1;
      return isVerdict ? { ...run, valid: [...move.slice(1)].map((mark) => mark === "1") } : new Refusal();
    }
    if (move === SKIP) return { ...run, words: [...run.words, ""] };
    const isWord = LETTERS.test(move) && move.length <= MAX_LETTERS;
    return isWord ? { ...run, words: [...run.words, move] } : new Refusal("typeAWord");
  },
  result(run) {
    const score = sum(points(run));
    return run.valid && { won: score > 0, score };
  },
};
