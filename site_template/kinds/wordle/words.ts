/** The word data, fetched one length at a time. */
import { dataBy } from "../../core/data";
import { decodeWords, digitAt, Words, type WordsFile } from "../../core/dictionary";
import { type GameInfo, page } from "../../core/page";

interface WordleFile {
  /** Guesses that the dictionary lacks, front-coded. */
  extra: string;
  /** Each day's index among the answers, as two digits in this base. */
  days: string;
  base: number;
  opener: string;
}

/** The lengths that have answers, and the lengths that each theme has. */
export const offered = (page.game as GameInfo).facts as {
  lengths: number[];
  /** The one that a player gets without choosing. */
  length: number;
  themes: Record<string, number[]>;
};

const dictionaries = dataBy("words", (file: WordsFile) => new Words(file));
const themes = dataBy("themes", (file: Record<string, string>) => file);
const extras = dataBy("wordle", (file: WordleFile) => ({ ...file, guesses: decodeWords(file.extra) }));

export interface Vocabulary {
  words: Words;
  accepts(guess: string): boolean;
  daily(row: number): string;
  opener?: string;
}

export const hasWords = (length: number): boolean => `words-${length}` in page.files;

/** A saved game may have a length that the site no longer offers. With no words of it left, any guess counts. */
export async function vocabulary(length: number): Promise<Vocabulary> {
  const [words, extra] = await Promise.all([
    hasWords(length) ? dictionaries(length)() : new Words({ words: "", tiers: "" }),
    offered.lengths.includes(length) ? extras(length)() : undefined,
  ]);
  const accepts = (guess: string): boolean =>
    !hasWords(length) || words.has(guess) || Boolean(extra?.guesses.includes(guess));
  const daily = (row: number): string => {
    const { days, base } = extra as WordleFile;
    return words.answers()[digitAt(days, 2 * row) * base + digitAt(days, 2 * row + 1)] as string;
  };
  return { words, accepts, daily, opener: extra?.opener };
}

export function hasTheme(theme: string | undefined, length: number): theme is string {
  return Object.entries(offered.themes).some(([name, lengths]) => name === theme && lengths.includes(length));
}

export async function answers(length: number, theme?: string): Promise<string[]> {
  if (!hasTheme(theme, length)) return (await vocabulary(length)).words.answers();
  return decodeWords((await themes(length)())[theme] ?? "");
}
