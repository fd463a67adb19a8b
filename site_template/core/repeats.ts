/** What the colours say about a repeated letter. */
import { judge } from "./clues";
import { Refusal, type Remark } from "./rules";

export const countOf = (letter: string, word: string): number => word.split(letter).length - 1;

export const onlySoMany = (letter: string, count: number): Refusal =>
  new Refusal("onlySoMany", { letter, count });

/** Why one copy of a letter came back grey while another did not. */
export function duplicateNote(guess: string, answer: string): Remark | undefined {
  const clues = judge(guess, answer);
  const [letter] = [...guess]
    .filter((typed, slot) => clues[slot] === "absent" && answer.includes(typed))
    .sort();
  return letter ? onlySoMany(letter, countOf(letter, answer)) : undefined;
}
