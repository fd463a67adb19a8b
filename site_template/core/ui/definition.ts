/** Shows an answer's definition. Its file is fetched only now. */
import { dataBy } from "../data";
import { page } from "../page";
import { element } from "./dom";

type Definitions = Record<string, [partOfSpeech: string, definition: string][]>;

const files = dataBy("definitions", (definitions: Definitions) => definitions);

async function sensesOf(word: string): Promise<Definitions[string]> {
  if (!(`definitions-${word.length}` in page.files)) return [];
  const definitions = await files(word.length)();
  return (Object.hasOwn(definitions, word) && definitions[word]) || [];
}

export async function showDefinition(area: HTMLElement, word: string): Promise<void> {
  area.dataset.word = word;
  area.replaceChildren(element("p", "note", "Loading definition…"));
  const senses = await sensesOf(word);
  if (area.dataset.word !== word) return;
  const lines = senses.map(([part, definition]) =>
    element("p", "", element("em", "", part), " ", definition),
  );
  area.replaceChildren(...(lines.length ? lines : [element("p", "note", "No definition was found.")]));
}
