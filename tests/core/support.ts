import { worded } from "../../site_template/core/language";
import { Refusal, type Rules } from "../../site_template/core/rules";

/** Plays the moves, and returns the last state or the first refusal, as a sentence. */
export function play<P, S>(rules: Rules<P, S>, puzzle: P, ...moves: string[]) {
  let state = rules.start(puzzle);
  for (const move of moves) {
    const next = rules.step(state, move);
    if (next instanceof Refusal) return worded(next);
    state = next;
  }
  return state;
}

/** A dictionary's tiers from a character for each word: a an answer, e well known, b blocked, . any other. */
export function tiers(marks: string): string {
  const digit = (three: string) => [...three].reduceRight((sum, mark) => 4 * sum + "b.ea".indexOf(mark), 0);
  return marks.replace(/.{1,3}/g, (three) => String.fromCharCode(48 + digit(three)));
}
