/** Toasts pass by themselves, banners wait for the player, and announcements are for screen readers. */
import { all, element, fromTemplate, one } from "./dom";

const TOAST_MS = 1600;
const ANNOUNCE_MS = 100;
const MS_PER_CHARACTER = 45;

export function toast(message: string): void {
  // An open dialog covers the page and silences it, so each has a place for toasts.
  const place = all("dialog[open] .toasts").at(-1) ?? one("body > .messages .toasts");
  const note = element("p", "toast", message);
  for (const earlier of all(".toast")) earlier.remove();
  place.append(note);
  setTimeout(() => note.remove(), TOAST_MS + MS_PER_CHARACTER * message.length);
}

export function announce(message: string): void {
  // A new node is read out even when its text is the same as before. Laying it out can wait for the paint.
  setTimeout(() => one("#announcer").replaceChildren(element("p", "", message)), ANNOUNCE_MS);
}

export interface Action {
  label: string;
  run(): void;
}

/** Shows one banner for each topic. */
export function banner(topic: string, message: string, action?: Action): void {
  removeBanner(topic);
  const note = fromTemplate("banner");
  const button = one(".button", note);
  note.dataset.topic = topic;
  one("span", note).textContent = message;
  if (action) button.textContent = action.label;
  else button.remove();
  button.addEventListener("click", () => action?.run());
  for (const closer of all("button", note)) closer.addEventListener("click", () => note.remove());
  one("#banners").append(note);
}

export function removeBanner(topic: string): void {
  document.querySelector(`.banner[data-topic="${topic}"]`)?.remove();
}
