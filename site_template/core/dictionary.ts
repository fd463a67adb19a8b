/** A dictionary, as the build ships it: sorted, front-coded, and split by length. */

import type { WordsFile } from "./shapes";

const [OFFERABLE, WELL_KNOWN, ANSWER] = [1, 2, 3];
const ZERO = "0".charCodeAt(0);
const NOTHING_SHARED = "#".charCodeAt(0);
const FIRST_CAPITAL = "A".charCodeAt(0);
const FIRST_LETTER = "a".charCodeAt(0);

/** Whether this character goes on with a word, rather than starting one as a mark or a capital does. */
function continues(coded: string, at: number): boolean {
  const code = coded.charCodeAt(at);
  return code >= FIRST_LETTER && (code < 128 || coded[at] === coded[at]?.toLowerCase());
}

/** Undoes `front_coded` in languages/shipping.py. */
export function decodeWords(coded: string): string[] {
  const words: string[] = [];
  let word = "";
  for (let start = 0, end = 1; start < coded.length; start = end++) {
    while (continues(coded, end)) end++;
    const mark = coded.charCodeAt(start);
    if (mark < FIRST_CAPITAL) word = word.slice(0, mark - NOTHING_SHARED) + coded.slice(start + 1, end);
    else word = word.slice(0, start - end) + coded.charAt(start).toLowerCase() + coded.slice(start + 1, end);
    words.push(word);
  }
  return words;
}

/** Undoes `digits` in languages/shipping.py. */
export const digitAt = (digits: string, at: number): number => digits.charCodeAt(at) - ZERO;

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
    return this.list.filter((_, index) => this.isAnswer(index));
  }

  isAnswer(index: number): boolean {
    return this.tier(index) === ANSWER;
  }

  isEveryday(index: number): boolean {
    return this.tier(index) >= WELL_KNOWN;
  }

  /** Any other word is valid, but a game never shows it first. */
  isOfferable(index: number): boolean {
    return this.tier(index) >= OFFERABLE;
  }

  private tier(index: number): number {
    return (digitAt(this.tiers, Math.floor(index / 3)) >> (2 * (index % 3))) & 3;
  }
}
