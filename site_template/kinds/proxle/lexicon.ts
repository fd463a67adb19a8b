/** The dictionary and the vectors together: all that judging a guess needs. */
import type { Words } from "../../core/dictionary";
import { pick } from "../../core/random";
import { Meaning } from "./meaning";
import { type Puzzle, SHORTEST, SLOTS } from "./rules";
import type { MeaningFile } from "./shapes";

export class Lexicon {
  readonly meaning: Meaning;

  /** `byLength` is the words of three, four and five letters. */
  constructor(
    file: MeaningFile,
    private readonly byLength: readonly Words[],
  ) {
    this.meaning = new Meaning(file, ([] as string[]).concat(...byLength.map((words) => words.list)));
  }

  has(word: string): boolean {
    return this.byLength[word.length - SHORTEST]?.has(word) === true;
  }

  /** It is one of the `secret` words only if there is no other. */
  randomPuzzle(secret: readonly string[], random: () => number = Math.random): Puzzle {
    const others = this.meaning.answers.filter((word) => !secret.includes(word));
    const word = pick(others.length ? others : this.meaning.answers, random);
    return { word, slot: Math.floor(random() * (SLOTS - word.length + 1)) };
  }
}

/** A row of the schedule, such as "1bird". */
export function scheduledPuzzle(row: string): Puzzle {
  return { word: row.slice(1), slot: Number(row[0]) };
}
