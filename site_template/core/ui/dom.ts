/** Small helpers for the page. Text only ever goes in as text. */
import { mayTakeFocus } from "../embedded";

export function one<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** A text's **stars** become <strong>. */
export function emphasised(text: string): (Node | string)[] {
  return text.split("**").map((part, at) => (at % 2 ? element("strong", "", part) : part));
}

export function fromTemplate(id: string): HTMLElement {
  return one("*", one<HTMLTemplateElement>(`template#${id}`).content).cloneNode(true) as HTMLElement;
}

export function setText(selector: string, text: string | number, within: ParentNode = document): void {
  for (const target of all(selector, within)) {
    // Writing the same text again would cost a layout, and have a live region read out again.
    if (target.textContent !== String(text)) target.textContent = String(text);
  }
}

export function setAttribute(target: Element, name: string, value: string | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** Listens on the document, so that it also serves elements made later. */
export function onClick(selector: string, listener: (target: HTMLElement) => void): void {
  document.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(selector);
    if (target) listener(target);
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** For a game with several screens; its style shows the one that is named. */
export function showScreen(screen: string): void {
  document.documentElement.dataset.screen = screen;
}

export function focusOn(selector: string, within: ParentNode = document): void {
  if (mayTakeFocus()) one(selector, within).focus({ preventScroll: true });
}

export const focusBoard = (): void => focusOn("main");
