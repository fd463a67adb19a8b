/** Sentences about repeated letters, in English. */
import { judge } from "./clues";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

export function copies(letter: string, count: number): string {
  return `${NUMBERS[count]} ${letter.toUpperCase()}${count > 1 ? "s" : ""}`;
}

export function onlySoMany(letter: string, count: number): string {
  return `There ${count > 1 ? "are" : "is"} ${count ? "only " : ""}${copies(letter, count)}.`;
}

/** Why one copy of a letter came back grey while another did not. */
export function duplicateNote(guess: string, answer: string): string | undefined {
  const clues = judge(guess, answer);
  const [letter] = [...guess]
    .filter((typed, slot) => clues[slot] === "absent" && answer.includes(typed))
    .sort();
  return letter && onlySoMany(letter, answer.split(letter).length - 1);
}
