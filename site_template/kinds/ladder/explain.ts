/** Says what a word on the page is, at a tap. */
import { data } from "../../core/data";
import { alphabet } from "../../core/language";
import { element, onClick } from "../../core/ui/dom";
import { toast } from "../../core/ui/messages";

/** A few lines for each word that has more to it than its letters. */
const notes = data("ladder-notes", (file: Record<string, string>) => new Map(Object.entries(file)));

export function explainable(word: string, content: Node | string): HTMLElement {
  const button = element("button", "explains", content);
  button.type = "button";
  button.dataset.explains = word;
  return button;
}

export function startExplaining(): void {
  onClick("[data-explains]", async ({ dataset: { explains = "" } }) => {
    toast((await notes()).get(explains) ?? alphabet.written(explains));
  });
}
