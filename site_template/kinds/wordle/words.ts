/** The word data, fetched one length at a time. */
import { localDay, puzzlesBefore } from "../../core/calendar";
import { dataBy } from "../../core/data";
import { decodeWords, digitAt, Words } from "../../core/dictionary";
import { page } from "../../core/page";
import type { GameInfo, WordsFile } from "../../core/shapes";
import type { Facts, WordleFile } from "./shapes";

const { facts, calendar } = page.game as GameInfo;

export const offered = facts as Facts;

const dictionaries = dataBy("words", (file: WordsFile) => new Words(file));
const themes = dataBy("themes", (file: Record<string, string>) => file);
const extras = dataBy("wordle", (file: WordleFile) => ({ ...file, guesses: decodeWords(file.extra) }));

export interface Vocabulary {
  words: Words;
  /** Whether a game may have it as its answer. */
  canAsk(word: string): Promise<boolean>;
  has(guess: string): Promise<boolean>;
  daily(row: number): string;
  /** The answers that may be shown. */
  answers(): string[];
  /** The everyday words that may be. */
  everyday(): string[];
  opener?: string;
}

export const hasWords = (name: number | string): boolean => `words-${name}` in page.files;

/** A saved game may have a length that the site no longer offers. It then has no words. */
export async function vocabulary(length: number): Promise<Vocabulary> {
  const [words, file] = await Promise.all([
    hasWords(length) ? dictionaries(length)() : new Words({ words: "", tiers: "" }),
    offered.lengths.includes(length) ? extras(length)() : undefined,
  ]);
  const { guesses = [], former = "", days = "", base = 0, opener } = file ?? {};
  const all = (): string[] => words.answers();
  const wordOn = (row: number, among: string[]): string =>
    among[digitAt(days, 2 * row) * base + digitAt(days, 2 * row + 1)] as string;
  const withoutSecrets = (list: string[]): string[] => {
    if (!offered.secret) return list;
    const [among, past] = [all(), puzzlesBefore(calendar, localDay())];
    const scheduled = Array.from({ length: calendar.length }, (_, row) => wordOn(row, among));
    const secrets = new Set(scheduled.slice(past, past + offered.secret));
    for (const word of scheduled.slice(0, past)) secrets.delete(word);
    if (!calendar.stops) secrets.add(scheduled[past % calendar.length] as string);
    return list.filter((word) => !secrets.has(word));
  };
  const parts = Object.keys(page.files).filter((name) => name.startsWith(`words-${length}-`)).length;
  const fileFor = async (word: string): Promise<Words> => {
    if (!parts || words.has(word)) return words;
    return dictionaries(`${length}-${(word.charCodeAt(0) + word.charCodeAt(1)) % parts}`)();
  };
  return {
    words,
    canAsk: async (word) => {
      const held = await fileFor(word);
      return held.has(word) && held.isOfferable(held.indexOf(word));
    },
    has: async (guess) => (await fileFor(guess)).has(guess) || guesses.includes(guess),
    daily: (row) => wordOn(row, [...all(), ...decodeWords(former)]),
    answers: () => withoutSecrets(all()),
    everyday: () => withoutSecrets(words.list.filter((_, index) => words.isEveryday(index))),
    opener,
  };
}

export function hasTheme(theme: string | undefined, length: number): theme is string {
  return Object.entries(offered.themes).some(([name, lengths]) => name === theme && lengths.includes(length));
}

/** What a random game is drawn from. Until a short list has had a word, that is ordinary words. */
export async function answers(length: number, theme?: string): Promise<string[]> {
  const { words, answers, everyday } = await vocabulary(length);
  const offerable = new Set(answers());
  const themed = hasTheme(theme, length) ? decodeWords((await themes(length)())[theme] ?? "") : [];
  const choices = [
    () => themed.filter((word) => offerable.has(word)),
    () => [...offerable],
    () => everyday().filter((word) => words.isAnswer(words.indexOf(word))),
    everyday,
  ];
  return choices.reduce<string[]>((pool, next) => (pool.length ? pool : next()), []);
}
