/** The language of this game's words. */
import { Alphabet } from "./alphabet";
import type { Remark } from "./rules";
import type { AlphabetData } from "./shapes";
import { type Message, say, text } from "./texts";

/** Put before the script by the build. */
declare const ALPHABET: AlphabetData;
export const alphabet = new Alphabet(ALPHABET);

/** A remark of the rules, as a sentence. Its words and letters are shown as on the tiles. */
export function worded({ key, values }: Remark): string {
  const shown = Object.entries(values).map(([name, x]) => [
    name,
    typeof x === "string" ? alphabet.shown(x) : x,
  ]);
  return say((text as unknown as Record<string, Message>)[key] ?? "", Object.fromEntries(shown));
}
