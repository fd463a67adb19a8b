/** Teaches the alphabet how the words of one length are really written. A first guess does not need that. */
import { dataBy } from "./data";
import { alphabet } from "./language";
import { page } from "./page";

const files = dataBy("spellings", (spellings: string[]) => alphabet.learn(spellings));

/** A length has no file if each of its words is written as it is played. */
export async function learnSpellings(length: number): Promise<void> {
  if (`spellings-${length}` in page.files) await files(length)();
}
