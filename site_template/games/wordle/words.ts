/** The word data, fetched one length at a time. */
import { dataBy } from "../../core/data";
import { decodeWords, Words, type WordsFile } from "../../core/dictionary";
import { type GameInfo, page } from "../../core/page";

interface WordleFile {
  /** Guesses that the dictionary lacks, front-coded. */
  extra: string;
  /** Each day's place among the answers; null if it was withdrawn. */
  days: (number | null)[];
  opener: string;
}

/** The lengths that have answers, and the lengths that each theme has. */
export const offered = (page.game as GameInfo).facts as {
  lengths: number[];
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

/** A saved game may have a length that the site no longer offers; it keeps the dictionary. */
export async function vocabulary(length: number): Promise<Vocabulary> {
  const [words, extra] = await Promise.all([
    dictionaries(length)(),
    offered.lengths.includes(length) ? extras(length)() : undefined,
  ]);
  const accepts = (guess: string): boolean => words.has(guess) || Boolean(extra?.guesses.includes(guess));
  const daily = (row: number): string => words.answers()[extra?.days[row] as number] as string;
  return { words, accepts, daily, opener: extra?.opener };
}

export function hasTheme(theme: string | undefined, length: number): theme is string {
  return Object.entries(offered.themes).some(([name, lengths]) => name === theme && lengths.includes(length));
}

export async function answers(length: number, theme?: string): Promise<string[]> {
  if (!hasTheme(theme, length)) return (await vocabulary(length)).words.answers();
  return decodeWords((await themes(length)())[theme] ?? "");
}
