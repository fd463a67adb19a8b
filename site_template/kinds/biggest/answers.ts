/** Fetches the words that a round is judged by. */
import { data } from "../../core/data";
import { Words } from "../../core/dictionary";
import { alphabet } from "../../core/language";
import { fileUrl, page } from "../../core/page";
import type { WordsFile } from "../../core/shapes";

const PATIENCE_MS = 20_000;

const wholeDictionary = Object.keys(page.files)
  .filter((name) => name.startsWith("words-"))
  .map((name) => data(name, (file: WordsFile) => new Words(file)));
const fetched = new Map<number, Promise<Words[]>>();

async function ownWords(id: number): Promise<Words[]> {
  const url = new URL(`${id}.json`, fileUrl("round"));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const [words, spellings]: [WordsFile, string[]] = await response.json();
  alphabet.learn(spellings);
  return [new Words(words)];
}

/** All the rounds' own files are many times the dictionary's size, so it is the dictionary that is kept offline. */
export function wordsOf(id: number): Promise<Words[]> {
  const words =
    fetched.get(id) ?? ownWords(id).catch(() => Promise.all(wholeDictionary.map((file) => file())));
  fetched.set(id, words);
  return words;
}
