/** Wordle's rules. A move is a guess or GIVE_UP. The terminal game's twin is kinds/wordle/rules.py. */
import * as v from "valibot";
import { judge } from "../../core/clues";
import { countOf, onlySoMany } from "../../core/repeats";
import { GIVE_UP, LETTERS, Refusal, type Rules } from "../../core/rules";

export const DIFFICULTIES = ["normal", "hard", "strict"] as const;
/** Those of a random game. A daily's is the site's to choose. */
export const LIMITS: readonly number[] = [6, 10, 20, 30, 40];
export type Difficulty = (typeof DIFFICULTIES)[number];

export const [SHORTEST, LONGEST] = [2, 15];
const Answer = v.pipe(v.string(), v.regex(LETTERS), v.minLength(SHORTEST), v.maxLength(LONGEST));

export const isPlayable = (letters: string): boolean => v.is(Answer, letters);

/** Long guesses are hard to think of, so a list's word has 7 from eight letters, 8 from ten and 9 from twelve. */
export const listLimit = (length: number): number => Math.min(9, Math.max(6, 3 + Math.floor(length / 2)));

const Puzzle = v.object({
  answer: Answer,
  limit: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(40)),
  /** Left out when normal, since ten years of saves must fit in storage. */
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  theme: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/))),
  /** A list's word as it is written, with a phrase's gaps. */
  spelling: v.optional(v.string()),
  /** The set that is being revised. It is empty for a whole list. */
  set: v.optional(v.string()),
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

export interface Wordle extends Puzzle {
  guesses: string[];
  gaveUp: boolean;
}

/** What the clues so far say of one letter. */
interface Knowledge {
  atLeast: number;
  /** Set once a copy came back absent. */
  exact: boolean;
  at: Set<number>;
  notAt: Set<number>;
}

function knowledge(guesses: readonly string[], answer: string): [string, Knowledge][] {
  const letters = new Map<string, Knowledge>();
  for (const guess of guesses) {
    const clues = judge(guess, answer);
    for (const [slot, letter] of [...guess].entries()) {
      const known = letters.get(letter) ?? { atLeast: 0, exact: false, at: new Set(), notAt: new Set() };
      const found = clues.filter((clue, at) => guess[at] === letter && clue !== "absent").length;
      known.atLeast = Math.max(known.atLeast, found);
      known.exact ||= clues[slot] === "absent";
      (clues[slot] === "correct" ? known.at : known.notAt).add(slot);
      letters.set(letter, known);
    }
  }
  return [...letters].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Returns a test that says why the game's difficulty forbids a guess, if it does. */
export function objector(game: Wordle): (guess: string) => Refusal | undefined {
  const { difficulty = "normal" } = game;
  const letters = difficulty === "normal" ? [] : knowledge(game.guesses, game.answer);
  const placed = letters.flatMap(([letter, { at }]) => [...at].map((slot) => ({ letter, slot })));
  placed.sort((a, b) => a.slot - b.slot);
  return (guess) => {
    const moved = placed.find(({ letter, slot }) => guess[slot] !== letter);
    if (moved) return new Refusal("mustBeAt", { letter: moved.letter, place: moved.slot + 1 });
    for (const [letter, { atLeast }] of letters) {
      if (countOf(letter, guess) < atLeast) return new Refusal("mustContain", { letter, count: atLeast });
    }
    return difficulty === "strict" ? contradiction(guess, letters) : undefined;
  };
}

function contradiction(guess: string, letters: [string, Knowledge][]): Refusal | undefined {
  for (const [letter, { atLeast, notAt }] of letters) {
    const slot = [...guess].findIndex((typed, at) => typed === letter && notAt.has(at));
    if (atLeast > 0 && slot >= 0) return new Refusal("notAt", { letter, place: slot + 1 });
  }
  const surplus = letters.find(([letter, { atLeast, exact }]) => exact && countOf(letter, guess) > atLeast);
  return surplus && onlySoMany(surplus[0], surplus[1].atLeast);
}

export const wrongLength = (length: number): Refusal => new Refusal("wrongLength", { count: length });
export const notAWord = (guess: string): Refusal =>
  new Refusal("notAWord", { word: guess, count: guess.length });

/** It is no part of `step`, because older saves may hold a repeated guess. */
export const repeated = (game: Wordle, guess: string): Refusal | undefined =>
  game.guesses.includes(guess) ? new Refusal("repeated", { word: guess }) : undefined;

export const rules: Rules<Puzzle, Wordle> = {
  puzzle: Puzzle,
  start: (puzzle) => ({ ...puzzle, guesses: [], gaveUp: false }),
  step(game, move) {
    if (move === GIVE_UP) return { ...game, gaveUp: true };
    if (move.length !== game.answer.length || !LETTERS.test(move)) return wrongLength(game.answer.length);
    return objector(game)(move) ?? { ...game, guesses: [...game.guesses, move] };
  },
  result({ answer, guesses, limit, gaveUp }) {
    const won = guesses.at(-1) === answer;
    return won || gaveUp || guesses.length >= limit ? { won, score: guesses.length } : undefined;
  },
};

/** The words that have been drawn least often, so that none repeats until the pool is used up. */
export function leastPlayed(pool: readonly string[], played: readonly string[]): string[] {
  const times = new Map(pool.map((word) => [word, 0]));
  for (const word of played) if (times.has(word)) times.set(word, (times.get(word) as number) + 1);
  const fewest = Math.min(...times.values());
  return pool.filter((word) => times.get(word) === fewest);
}
