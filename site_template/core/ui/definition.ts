/** Shows what an answer means. The definitions are fetched only now. */
import { dataBy } from "../data";
import { decodeWords } from "../dictionary";
import { alphabet } from "../language";
import { page } from "../page";
import type { DefinitionsFile } from "../shapes";
import { text } from "../texts";
import { element } from "./dom";

const files = dataBy("definitions", (file: DefinitionsFile) => ({ ...file, words: decodeWords(file.words) }));

const own = <T>(entries: Record<string, T> | undefined, word: string): T | undefined =>
  entries && Object.hasOwn(entries, word) ? entries[word] : undefined;

/** A link to the word in its language's Wiktionary, if it has one. */
export function lookUp(word: string): HTMLElement[] {
  const wiktionary = page.game?.wiktionary;
  const href = `https://${wiktionary}.wiktionary.org/wiki/${encodeURIComponent(alphabet.spelling(word))}`;
  const link = Object.assign(element("a", "", text.lookUp), { href, target: "_blank", rel: "noreferrer" });
  return wiktionary ? [element("p", "", link)] : [];
}

export async function showDefinition(area: HTMLElement, word: string): Promise<void> {
  area.dataset.word = word;
  area.replaceChildren(element("p", "note", text.loadingDefinition));
  const file = `definitions-${word.length}` in page.files ? await files(word.length)() : undefined;
  if (area.dataset.word !== word) return;
  const lines = file?.senses[file.words.indexOf(word)]?.map(([part, definition]) =>
    element("p", "", part && element("em", "", own(text.parts, part) ?? part), " ", definition),
  );
  const known = element(
    "p",
    "",
    alphabet.spelling(word),
    " ",
    element("em", "", own(file?.forms, word) ?? ""),
  );
  area.replaceChildren(...(lines ?? [known, ...lookUp(word)]));
}
