/** The words, and the ladders that the build chose among them. */
import { pick } from "../../core/random";
import type { Puzzle } from "./rules";
import type { LadderFile, Target } from "./shapes";

export class Lexicon {
  private readonly spellings: string[];
  private readonly words: string[];
  private readonly letters: string[];
  private readonly ranks: Map<string, number>;

  constructor(private readonly file: LadderFile) {
    this.spellings = file.words.split(" ").map((entry) => entry.slice(entry.indexOf("/") + 1));
    this.words = file.words.replace(/\/\S+/g, "").split(" ");
    this.letters = [...new Set(this.words.join(""))].sort();
    this.ranks = new Map(this.words.map((word, rank) => [word, rank]));
  }

  has(word: string): boolean {
    return this.ranks.has(word);
  }

  /** Any other word is valid, but the game never suggests it. */
  canShow(word: string): boolean {
    return this.rank(word) < this.file.offerable;
  }

  isRecognisable(word: string): boolean {
    return this.rank(word) < this.file.recognisable;
  }

  /** Any path of recognisable words costs less than one with a single obscure word. */
  obscurity(word: string): number {
    const rank = this.rank(word);
    return rank < this.file.recognisable ? rank : rank + this.words.length * 100;
  }

  /** With accents, as in "pâte/pâté". */
  allSpellings(word: string): string {
    return this.spellings[this.rank(word)] ?? word;
  }

  /** Each word's commonest, where that is not the word itself. */
  commonestSpellings(): string[] {
    return this.spellings
      .map((all) => all.replace(/\/.*/, ""))
      .filter((each, rank) => each !== this.words[rank]);
  }

  neighbours(word: string): string[] {
    const changed = [...word].flatMap((_, at) =>
      this.letters.map((letter) => word.slice(0, at) + letter + word.slice(at + 1)),
    );
    return changed.filter((other) => other !== word && this.has(other));
  }

  /** Undefined for the target of an old save that the site no longer has. */
  target(word: string): Target | undefined {
    return this.file.targets[word];
  }

  /** Undefined for a withdrawn day. */
  scheduled(row: number): Puzzle | undefined {
    const [target, start, par] = this.file.days[row]?.split(" ") ?? [];
    return target && start ? { start, target, par: Number(par) } : undefined;
  }

  randomStart(random?: () => number): Omit<Puzzle, "par"> {
    const pairs = Object.entries(this.file.targets).flatMap(([target, { starts }]) =>
      this.words.filter((_, rank) => starts[rank] === "1").map((start) => ({ start, target })),
    );
    return pick(pairs, random);
  }

  private rank(word: string): number {
    return this.ranks.get(word) ?? Infinity;
  }
}
