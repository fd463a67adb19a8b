/** Says what a word on the page is, at a tap. */
import { data } from "../../core/data";
import { alphabet } from "../../core/language";
import { lookUp } from "../../core/ui/definition";
import { element, onClick, one } from "../../core/ui/dom";
import { toast } from "../../core/ui/messages";

/** A few lines for each word that has more to it than its letters. */
const notes = data("ladder-notes", (file: Record<string, string>) => new Map(Object.entries(file)));

export function explainable(word: string, content: Node | string): HTMLElement {
  const button = element("button", "explains", content);
  button.type = "button";
  button.dataset.explains = word;
  return button;
}

const noteOn = async (word: string): Promise<string> => (await notes()).get(word) ?? alphabet.spelling(word);

/** The result has a place for it, with room for a link. */
export async function explainInResult(word: string): Promise<void> {
  const link = lookUp(word);
  one("#outcome .definition").replaceChildren(element("p", "", await noteOn(word)), ...link);
}

export function startExplaining(): void {
  onClick("[data-explains]", async (button) => {
    const { explains = "" } = button.dataset;
    if (button.closest("#outcome")) await explainInResult(explains);
    else toast(await noteOn(explains));
  });
}
