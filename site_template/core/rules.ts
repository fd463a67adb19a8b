/** What the core asks of a game's rules. They are pure, and need no word list to replay a save. */
import { type GenericSchema, is } from "valibot";

/** The move that gives a game up, in the games that allow it. */
export const GIVE_UP = "-quit";

export interface Result {
  won: boolean;
  score: number;
}

/** Letters of any alphabet. Whether they make a word is for the dictionary to say. */
export const LETTER = "[a-z\\xa0-\\ud7ff\\ue000-\\uffff]";
export const LETTERS = new RegExp(`^${LETTER}+$`);

/** The key of one of the page's texts, and the values for its placeholders. */
export interface Remark {
  readonly key: string;
  readonly values: Readonly<Record<string, string | number>>;
}

/** Why a move was not made. With no key, the player is told nothing. */
export class Refusal implements Remark {
  constructor(
    readonly key = "",
    readonly values: Remark["values"] = {},
  ) {}
}

export interface Rules<Puzzle, State> {
  puzzle: GenericSchema<Puzzle>;
  start(puzzle: Puzzle): State;
  /** Must refuse any text that is not a move, since saves and backups can hold anything. */
  step(state: State, move: string): State | Refusal;
  result(state: State): Result | undefined;
}

/** The state that the moves lead to, or undefined if they are not a possible game. */
export function replay<P, S>(rules: Rules<P, S>, puzzle: unknown, moves: readonly string[]): S | undefined {
  if (!is(rules.puzzle, puzzle)) return undefined;
  let state = rules.start(puzzle);
  for (const move of moves) {
    const next = rules.result(state) ? undefined : rules.step(state, move);
    if (next === undefined || next instanceof Refusal) return undefined;
    state = next;
  }
  return state;
}
