/** Shows an answer's definition. Its file is fetched only now. */
import { type Data, data } from "../data";
import { page } from "../page";
import { element } from "./dom";

type Definitions = Record<string, [partOfSpeech: string, definition: string][]>;

const files = new Map<string, Data<Definitions>>();

async function sensesOf(word: string): Promise<Definitions[string]> {
  const name = `definitions-${word.length}`;
  if (!(name in page.files)) return [];
  const file = files.get(name) ?? data(name, (definitions: Definitions) => definitions);
  files.set(name, file);
  const definitions = await file();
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
