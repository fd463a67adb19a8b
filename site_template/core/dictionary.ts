/** The English dictionary, as the build ships it: sorted, front-coded, and split by length. */

export interface WordsFile {
  words: string;
  /** A character for each word: a fit to be an answer, e everyday, b blocked, . any other. */
  tiers: string;
}

const NOTHING_SHARED = "#".charCodeAt(0);
const FIRST_CAPITAL = "A".charCodeAt(0);
const FIRST_LETTER = "a".charCodeAt(0);

/** Undoes `front_coded` in games/english.py. */
export function decodeWords(coded: string): string[] {
  const words: string[] = [];
  let word = "";
  for (let start = 0, end = 1; start < coded.length; start = end++) {
    while (coded.charCodeAt(end) >= FIRST_LETTER) end++;
    const mark = coded.charCodeAt(start);
    if (mark < FIRST_CAPITAL) word = word.slice(0, mark - NOTHING_SHARED) + coded.slice(start + 1, end);
    else word = word.slice(0, start - end) + coded.slice(start, end).toLowerCase();
    words.push(word);
  }
  return words;
}

/** The words of one file. */
export class Words {
  readonly list: readonly string[];
  private readonly tiers: string;

  constructor(file: WordsFile) {
    this.list = decodeWords(file.words);
    this.tiers = file.tiers;
  }

  /** The word's place in `list`, or -1. */
  indexOf(word: string): number {
    let [low, high] = [0, this.list.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.list[middle] as string) < word) low = middle + 1;
      else high = middle;
    }
    return this.list[low] === word ? low : -1;
  }

  has(word: string): boolean {
    return this.indexOf(word) >= 0;
  }

  answers(): string[] {
    return this.list.filter((_, index) => this.tiers[index] === "a");
  }

  isEveryday(index: number): boolean {
    return this.tiers[index] === "a" || this.tiers[index] === "e";
  }

  /** Blocked words are valid, but a game never shows one first. */
  isBlocked(index: number): boolean {
    return this.tiers[index] === "b";
  }
}
