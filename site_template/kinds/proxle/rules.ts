/**
 * Proxle's rules. A move is GIVE_UP, or a placed word with the reading that it was given:
 * "1nest 72 12 wing:80 hen:75". Keeping the reading lets a save replay with no vectors, whatever a rebuild changes.
 */
import * as v from "valibot";
import { GIVE_UP, LETTER, Refusal, type Rules } from "../../core/rules";

export const SLOTS = 5;
export const SHORTEST = 3;
export const GUESS_LIMIT = 8;
export const FOUND = 100;

const WORD = `${LETTER}{${SHORTEST},${SLOTS}}`;
const MOVE = new RegExp(`^([0-2])(${WORD})(?: (\\d\\d?) (\\d{1,5})((?: ${WORD}(?::\\d\\d?)?){0,3}))?$`);

export interface Placed {
  word: string;
  /** The slot of the first letter, from 0. */
  slot: number;
}

export interface Similar {
  word: string;
  /** Its own. Games from before these were shown have none. */
  temperature?: number;
}

export interface Reading {
  temperature: number;
  /** 1 for the closest word, and 0 for the answer itself or a form of it. */
  rank: number;
  /** Words like the guess, on the way to the answer. */
  similar: Similar[];
}

export interface Guess extends Placed {
  /** A rare word may have none. */
  reading?: Reading;
}

const fits = ({ word, slot }: Placed): boolean => slot + word.length <= SLOTS;

const Puzzle = v.pipe(
  v.object({
    word: v.pipe(v.string(), v.regex(new RegExp(`^${WORD}$`))),
    slot: v.pipe(v.number(), v.integer(), v.minValue(0)),
    /** Score attack. */
    unlimited: v.optional(v.boolean()),
  }),
  v.check((puzzle) => fits(puzzle)),
);
export type Puzzle = v.InferOutput<typeof Puzzle>;

export interface Hunt {
  answer: Placed;
  limit: number;
  guesses: Guess[];
  gaveUp: boolean;
}

/** The five slots, with a space in each blank one. */
export const inSlots = ({ word, slot }: Placed): string => (" ".repeat(slot) + word).padEnd(SLOTS);

const isSame = (one: Placed, other: Placed): boolean => inSlots(one) === inSlots(other);

export const isWon = (hunt: Hunt): boolean => hunt.guesses.some((guess) => isSame(guess, hunt.answer));

export const isMisplaced = (guess: Placed, answer: Placed): boolean =>
  guess.word === answer.word && guess.slot !== answer.slot;

/** FACES for FACE. */
export const isForm = ({ reading }: Guess): boolean => reading?.rank === 0 && reading.temperature < FOUND;

/** Once a guess is this near, there is little left for similar words to say, so each guess earns the next hint. */
const NEAR_ENOUGH = 5;
export const LETTER_HINTS = ["length", "first", "last"] as const;

/** For each guess, its hint about the answer's letters, if it has one. The first guess has none. */
export function letterHints({ guesses }: Hunt): ((typeof LETTER_HINTS)[number] | undefined)[] {
  let [given, isNear] = [0, false];
  return guesses.map(({ reading }, turn) => {
    if (!reading || reading.rank === 0) return undefined;
    isNear ||= reading.rank <= NEAR_ENOUGH;
    return isNear && turn > 0 ? LETTER_HINTS[given++] : undefined;
  });
}

/** The warmest reading so far. */
export function closest(hunt: Hunt): Reading | undefined {
  const readings = hunt.guesses.flatMap((guess) => guess.reading ?? []);
  return readings.sort((one, other) => other.temperature - one.temperature || one.rank - other.rank)[0];
}

/** Moves a word that is being typed as near to `slot` as it fits. It always has room to become a guess. */
export function placed(word: string, slot: number): Placed {
  const letters = word.slice(0, SLOTS);
  return { word: letters, slot: Math.max(0, Math.min(slot, SLOTS - Math.max(SHORTEST, letters.length))) };
}

export function guessMove({ word, slot, reading }: Guess): string {
  const similar = reading?.similar.map((each) => `${each.word}:${each.temperature}`) ?? [];
  const measured = reading ? [reading.temperature, reading.rank, ...similar] : [];
  return [slot + word, ...measured].join(" ");
}

/** What is wrong with a typed word. Replaying a save skips the dictionary, so a dropped word cannot break one. */
export function refuseGuess(
  hunt: Hunt,
  guess: Placed,
  isWord: (word: string) => boolean,
): Refusal | undefined {
  if (guess.word.length < SHORTEST) return new Refusal("tooShort");
  if (guess.word !== hunt.answer.word && !isWord(guess.word)) return new Refusal("notAWord");
  if (hunt.guesses.some((earlier) => isSame(earlier, guess))) return new Refusal("alreadyTried");
  return undefined;
}

function parse(move: string, answer: string): Guess | undefined {
  const [, slot, word, temperature, rank, similar] = MOVE.exec(move) ?? [];
  if (word === undefined) return undefined;
  const guess = { word, slot: Number(slot) };
  if (word === answer) return { ...guess, reading: { temperature: FOUND, rank: 0, similar: [] } };
  if (similar === undefined) return guess;
  const words = [...similar.matchAll(/([^ :]+):?(\d*)/g)].map(([, word, warmth]) => ({
    word: word as string,
    temperature: warmth ? Number(warmth) : undefined,
  }));
  return { ...guess, reading: { temperature: Number(temperature), rank: Number(rank), similar: words } };
}

function step(hunt: Hunt, move: string): Hunt | Refusal {
  if (move === GIVE_UP) return { ...hunt, gaveUp: true };
  const guess = parse(move, hunt.answer.word);
  if (!guess || !fits(guess)) return new Refusal("doesNotFit");
  return refuseGuess(hunt, guess, () => true) ?? { ...hunt, guesses: [...hunt.guesses, guess] };
}

export const rules: Rules<Puzzle, Hunt> = {
  puzzle: Puzzle,
  start: ({ word, slot, unlimited }) => ({
    answer: { word, slot },
    limit: unlimited ? Infinity : GUESS_LIMIT,
    guesses: [],
    gaveUp: false,
  }),
  step,
  result(hunt) {
    const [won, score] = [isWon(hunt), hunt.guesses.length];
    return won || hunt.gaveUp || score >= hunt.limit ? { won, score } : undefined;
  },
};
